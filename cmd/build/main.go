// Build compiles Hitoiki exactly as it is released. Run it from the top of the source:
//
//	go run ./cmd/build [-os windows] [-arch amd64] [-o build]
//
// For Windows it writes hitoiki.exe, which has no console window, and hitoiki-cli.exe, which has one.
// Both have the icon and the manifest. That needs only Go, on any system. For Linux and macOS it writes
// hitoiki, which needs a C compiler and so has to be built on that system.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

const mainPackage = "./cmd/hitoiki"

// target is what to build, and where to put it.
type target struct {
	system, arch, folder string
}

func main() {
	log.SetFlags(0)
	var t target
	flag.StringVar(&t.system, "os", runtime.GOOS, "the `system` to build for")
	flag.StringVar(&t.arch, "arch", runtime.GOARCH, "the `processor` to build for")
	flag.StringVar(&t.folder, "o", "build", "the `folder` to write to")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := t.build(); err != nil {
		log.Fatal(err)
	}
}

func (t target) build() error {
	s, err := readSource()
	if err != nil {
		return err
	}
	if t.system != "windows" {
		return t.compile(s, "hitoiki", "")
	}

	// The linker takes resources only from a file in the main package's folder.
	resources := filepath.Join(mainPackage, "resource_windows_"+t.arch+".syso")
	defer func() { _ = os.Remove(resources) }()
	if err := writeResources(s, t.arch, resources); err != nil {
		return err
	}
	if err := t.compile(s, "hitoiki.exe", "-H=windowsgui"); err != nil {
		return err
	}
	return t.compile(s, "hitoiki-cli.exe", "")
}

// compile leaves out all that differs between two machines: the paths, and what Go would read from git, such as tags.
func (t target) compile(s source, name, linkerFlag string) error {
	cgo := "1"
	if t.system == "windows" {
		cgo = "0"
	}
	path := filepath.Join(t.folder, name)
	build := s.goCommand("build", "-trimpath", "-o", path, "-ldflags", fmt.Sprintf("-s -w -X 'main.commit=%s' %s", s.commit, linkerFlag), mainPackage)
	build.Env = append(build.Env, "GOOS="+t.system, "GOARCH="+t.arch, "CGO_ENABLED="+cgo)
	if err := build.Run(); err != nil {
		return fmt.Errorf("building %s: %w", name, err)
	}
	fmt.Println(path)
	return nil
}

// goCommand runs the release's own version of Go, which Go downloads if need be. It overrides the user's build settings.
func (s source) goCommand(args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "GOTOOLCHAIN="+s.toolchain, "GOFLAGS=-buildvcs=false", "GOAMD64=v1", "GOARM64=v8.0")
	command.Stdout, command.Stderr = os.Stdout, os.Stderr
	return command
}
