// Package autostart starts a command at login, in the system's own way.
package autostart

// Entry is a program and its arguments.
type Entry []string
