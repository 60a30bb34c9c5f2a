package jpeg

import "slidepuzzle/assets/picture/internal/parallel"

// A transformer turns rows of blocks into pixels on its own goroutine, while
// the caller reads on. It hands their memory back to be read into again.
type transformer struct {
	layout *layout
	jobs   chan rowJob
	spare  chan []int16
	done   chan any // what it panicked with, or nil
}

type rowJob struct {
	component *component
	row       int
}

func startTransformer(l *layout) *transformer {
	const backlog = 16

	t := &transformer{
		layout: l,
		jobs:   make(chan rowJob, backlog),
		spare:  make(chan []int16, 2*backlog),
		done:   make(chan any),
	}
	go func() {
		defer func() { t.done <- recover() }()
		for job := range t.jobs {
			t.do(job)
		}
	}()
	return t
}

// add queues a row. If the queue is full, the caller transforms the row itself.
func (t *transformer) add(c *component, row int) {
	job := rowJob{component: c, row: row}
	select {
	case t.jobs <- job:
	default:
		t.do(job)
	}
}

func (t *transformer) do(job rowJob) {
	coefficients := job.component.transformRow(t.layout, job.row)

	clear(coefficients)
	select {
	case t.spare <- coefficients:
	default: // there are enough spares
	}
}

// wait returns when every row is done. It raises the transformer's panic, if
// any, on the caller's goroutine, where it can be recovered.
func (t *transformer) wait() {
	close(t.jobs)
	if cause := <-t.done; cause != nil {
		panic(cause)
	}
}

// blankCoefficients returns zeroed room for a row of c's blocks.
func (t *transformer) blankCoefficients(c *component) []int16 {
	length := c.blocks.X * t.layout.length
	select {
	case coefficients := <-t.spare:
		if cap(coefficients) >= length {
			return coefficients[:length]
		}
	default:
	}
	return make([]int16, length)
}

// transformAll is for a progressive picture, whose blocks are not final before its last scan.
func (d *decoder) transformAll() {
	const rowsAtOnce = 8

	for _, c := range d.components {
		parallel.Bands(len(c.rows), rowsAtOnce, func(top, bottom int) {
			for row := top; row < bottom; row++ {
				c.transformRow(&d.layout, row)
			}
		})
	}
}

// transformRow turns a row of blocks into pixels, and returns the memory that their coefficients had.
func (c *component) transformRow(l *layout, row int) []int16 {
	coefficients := c.rows[row].coefficients
	c.rows[row] = blockRow{}

	for x := range len(coefficients) / l.length {
		block := coefficients[x*l.length:]
		pixels := c.pixels[(row*c.stride+x)*l.side:]

		switch l.side {
		case 8:
			inverseDCT8(pixels, c.stride, (*[8 * 8]int16)(block), &c.scales)
		case 4:
			inverseDCT4(pixels, c.stride, (*[4 * 4]int16)(block), &c.scales)
		case 2:
			inverseDCT2(pixels, c.stride, (*[2 * 2]int16)(block), &c.scales)
		default:
			pixels[0] = toPixel(float32(block[0]) * c.scales[0])
		}
	}
	return coefficients
}
