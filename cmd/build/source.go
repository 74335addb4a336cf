package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// archivedCommit is replaced with the commit by git archive, and so in a downloaded zip of the source. See .gitattributes.
const archivedCommit = "$Format:%H$"

// source is what a build has to know about the source tree.
type source struct {
	release   string // As in 1.2.0.
	toolchain string // As in go1.26.8.
	commit    string // Empty if it is not known.
}

func readSource() (source, error) {
	toolchain, err := find("go.mod", `(?m)^toolchain (\S+)`)
	if err != nil {
		return source{}, err
	}
	release, err := find("cmd/hitoiki/version.go", `const release = "(\d+\.\d+\.\d+)"`)
	return source{release: release, toolchain: toolchain, commit: commit()}, err
}

// find returns the first group of a pattern in a file.
func find(path, pattern string) (string, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return "", fmt.Errorf("run this from the top of Hitoiki's source: %w", err)
	}
	match := regexp.MustCompile(pattern).FindSubmatch(text)
	if match == nil {
		return "", fmt.Errorf("%s has nothing like %s", path, pattern)
	}
	return string(match[1]), nil
}

func commit() string {
	const digits = 12
	if !strings.HasPrefix(archivedCommit, "$") {
		return archivedCommit[:min(len(archivedCommit), digits)]
	}
	// A copy of the source with no history still builds. Its --version says that the commit is unknown.
	output, _ := exec.Command("git", "describe", "--always", "--exclude=*", fmt.Sprint("--abbrev=", digits), "--dirty=, modified").Output()
	return strings.TrimSpace(string(output))
}
