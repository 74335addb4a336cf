package main

import "runtime/debug"

// release is also read by the packaging script.
const release = "1.1.0"

// version adds the commit, where the build recorded one.
func version() string {
	commit, changed := "commit unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = setting.Value[:min(len(setting.Value), 12)]
			} else if setting.Key == "vcs.modified" && setting.Value == "true" {
				changed = ", modified"
			}
		}
	}
	return "hitoiki " + release + " (" + commit + changed + ")"
}
