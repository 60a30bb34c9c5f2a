package colour

// A vector is three coordinates of a colour, such as its red, green and blue.
type vector [3]float64

// A matrix turns one set of coordinates into another. It is a list of rows.
type matrix [3]vector

func diagonal(v vector) matrix {
	return matrix{{v[0], 0, 0}, {0, v[1], 0}, {0, 0, v[2]}}
}

func (v vector) dot(w vector) float64 {
	return v[0]*w[0] + v[1]*w[1] + v[2]*w[2]
}

func (v vector) cross(w vector) vector {
	return vector{
		v[1]*w[2] - v[2]*w[1],
		v[2]*w[0] - v[0]*w[2],
		v[0]*w[1] - v[1]*w[0],
	}
}

func (v vector) scaled(factor float64) vector {
	return vector{v[0] * factor, v[1] * factor, v[2] * factor}
}

func (m matrix) apply(v vector) vector {
	return vector{m[0].dot(v), m[1].dot(v), m[2].dot(v)}
}

func (m matrix) transposed() matrix {
	var swapped matrix
	for row := range m {
		for column := range m[row] {
			swapped[column][row] = m[row][column]
		}
	}
	return swapped
}

// times returns the matrix that applies n and then m.
func (m matrix) times(n matrix) matrix {
	columns := n.transposed()
	return matrix{columns.apply(m[0]), columns.apply(m[1]), columns.apply(m[2])}
}

func (m matrix) determinant() float64 {
	return m[0].dot(m[1].cross(m[2]))
}

func (m matrix) inverse() matrix {
	factor := 1 / m.determinant()
	columns := matrix{
		m[1].cross(m[2]).scaled(factor),
		m[2].cross(m[0]).scaled(factor),
		m[0].cross(m[1]).scaled(factor),
	}
	return columns.transposed()
}
