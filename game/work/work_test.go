package work

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestQueuedJobsRunInOrderAndResultsWaitForTheLoop(t *testing.T) {
	l := NewLoop()
	var ran, applied []int
	for i := range 100 {
		l.Queue(func() func() {
			ran = append(ran, i)
			return func() { applied = append(applied, i) }
		})
	}
	<-l.Ready()
	if applied != nil {
		t.Fatal("a result was applied off the loop")
	}
	l.Flush()
	if len(ran) != 100 || !slices.IsSorted(ran) || !slices.Equal(applied, ran) {
		t.Errorf("ran %v, applied %v", ran, applied)
	}
}

func TestOneQueueDoesNotWaitForAnother(t *testing.T) {
	l := NewLoop()
	otherRan := make(chan struct{})
	flushed := false
	l.Queue(func() func() {
		<-otherRan
		return func() { flushed = true }
	})
	l.QueueOn("other", func() func() {
		close(otherRan)
		return nil
	})
	l.Flush()
	if !flushed {
		t.Error("Flush did not wait for every queue")
	}
}

func TestAResultIsDroppedOnceItsContextHasEnded(t *testing.T) {
	l := NewLoop()
	ctx, cancel := context.WithCancel(t.Context())
	l.Go(ctx, func() func() { return func() { t.Error("the result was applied") } })
	<-l.Ready()
	cancel()
	l.Settle()
}

func TestAJobsPanicComesOutOnTheLoop(t *testing.T) {
	l := NewLoop()
	l.Queue(func() func() { panic("a fault") })
	defer func() {
		if report := fmt.Sprint(recover()); !strings.HasPrefix(report, "a fault") {
			t.Errorf("recovered %s", report)
		}
	}()
	l.Flush()
}
