// Package e2e tests the built program as its users meet it: on a private X11 desktop, under Wine, on
// headless sway and in a pipe. On Windows it uses the desktop that it is started from. It fails if a tool that it needs is missing.
package e2e
