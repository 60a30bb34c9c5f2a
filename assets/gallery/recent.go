package gallery

import "slices"

// recent keeps the few values that were used last.
type recent[K comparable, V any] struct {
	limit int
	items []recentItem[K, V] // latest last
}

type recentItem[K comparable, V any] struct {
	key   K
	value V
}

func (r *recent[K, V]) get(key K) (value V, ok bool) {
	for i, item := range slices.Backward(r.items) {
		if item.key == key {
			r.items = slices.Delete(r.items, i, i+1)
			r.items = append(r.items, item)
			return item.value, true
		}
	}
	return value, false
}

func (r *recent[K, V]) put(key K, value V) {
	r.items = append(r.items, recentItem[K, V]{key: key, value: value})
	if len(r.items) > r.limit {
		r.items = slices.Delete(r.items, 0, 1)
	}
}

func (r *recent[K, V]) drop(unwanted func(K) bool) {
	r.items = slices.DeleteFunc(r.items, func(item recentItem[K, V]) bool { return unwanted(item.key) })
}

func (r *recent[K, V]) dropValues(unwanted func(V) bool) {
	r.items = slices.DeleteFunc(r.items, func(item recentItem[K, V]) bool { return unwanted(item.value) })
}
