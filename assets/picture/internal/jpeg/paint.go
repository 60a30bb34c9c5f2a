package jpeg

import "slidepuzzle/assets/picture/internal/parallel"

// A painter turns rows of blocks into pixels on its own goroutine, and hands
// their memory back to be read into again.
type painter struct {
	layout *layout
	jobs   chan paintJob
	spare  chan []int16
	done   chan any // what it panicked with, or nil
}

type paintJob struct {
	component *component
	row       int
}

func startPainter(l *layout) *painter {
	const backlog = 16
	p := &painter{l, make(chan paintJob, backlog), make(chan []int16, 2*backlog), make(chan any)}
	go func() {
		defer func() { p.done <- recover() }()
		for job := range p.jobs {
			p.do(job)
		}
	}()
	return p
}

// paint queues a row. If the painter has fallen behind, the caller lends a hand.
func (p *painter) paint(c *component, row int) {
	select {
	case p.jobs <- paintJob{c, row}:
	default:
		p.do(paintJob{c, row})
	}
}

func (p *painter) do(job paintJob) {
	coefficients := job.component.paintRow(p.layout, job.row)
	clear(coefficients)
	select {
	case p.spare <- coefficients:
	default:
	}
}

// wait raises the painter's panic, if any, on the caller's goroutine, where it can be recovered.
func (p *painter) wait() {
	close(p.jobs)
	if cause := <-p.done; cause != nil {
		panic(cause)
	}
}

// blankCoefficients returns zeroed room for a row of c's blocks.
func (p *painter) blankCoefficients(c *component) []int16 {
	length := c.blocks.X * p.layout.length
	select {
	case coefficients := <-p.spare:
		if cap(coefficients) >= length {
			return coefficients[:length]
		}
	default:
	}
	return make([]int16, length)
}

// paintAll paints a progressive picture, whose blocks are not final before its last scan.
func (d *decoder) paintAll() {
	for _, c := range d.components {
		parallel.Bands(len(c.rows), 8, func(top, bottom int) {
			for row := top; row < bottom; row++ {
				c.paintRow(&d.layout, row)
			}
		})
	}
}

// paintRow paints a row of blocks and gives up their coefficients.
func (c *component) paintRow(l *layout, row int) []int16 {
	coefficients := c.rows[row].coefficients
	c.rows[row] = blockRow{}
	for x := range len(coefficients) / l.length {
		block, pixels := coefficients[x*l.length:], c.pixels[(row*c.stride+x)*l.side:]
		switch l.side {
		case 8:
			paint8(pixels, c.stride, (*[64]int16)(block), &c.strength)
		case 4:
			paint4(pixels, c.stride, (*[16]int16)(block), &c.strength)
		case 2:
			paint2(pixels, c.stride, (*[4]int16)(block), &c.strength)
		default:
			pixels[0] = toPixel(float32(block[0]) * c.strength[0])
		}
	}
	return coefficients
}
