package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

const resourceCompiler = "github.com/josephspurrier/goversioninfo/cmd/goversioninfo@v1.4.1"

// writeResources puts the icon, the manifest and the version into an object file for the Windows linker.
func writeResources(s source, arch, path string) error {
	icons, err := os.MkdirTemp("", "hitoiki-icons")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(icons) }()
	// The icon is drawn by the release's Go too, since another version may compress it differently.
	if err := s.goCommand("run", "./cmd/genicon", icons).Run(); err != nil {
		return fmt.Errorf("drawing the icon: %w", err)
	}

	args := []string{
		"run", resourceCompiler, "-64", fmt.Sprint("-arm=", arch == "arm64"), "-o", path,
		"-icon", filepath.Join(icons, "hitoiki.ico"), "-manifest", ".ci/package/hitoiki.manifest",
		"-file-version", s.release, "-product-version", s.release,
	}
	numbers := strings.Split(s.release, ".")
	for i, part := range []string{"major", "minor", "patch"} {
		args = append(args, "-ver-"+part, numbers[i], "-product-ver-"+part, numbers[i])
	}
	if err := s.goCommand(append(args, ".ci/package/versioninfo.json")...).Run(); err != nil {
		return fmt.Errorf("compiling the resources: %w", err)
	}
	return nil
}
