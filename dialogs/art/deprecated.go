package art

var lookIfPaused = map[bool]Look{false: Ready, true: Paused}

// Icon is the tray's picture.
//
// Deprecated: Use [Look.PNG].
func Icon(pixels int, paused bool) []byte { return lookIfPaused[paused].PNG(pixels) }

// WindowsIcon is the same as an ICO file.
//
// Deprecated: Use [Look.ICO].
func WindowsIcon(paused bool, sizes ...int) []byte { return lookIfPaused[paused].ICO(sizes...) }
