// Genicon writes hitoiki.png and hitoiki.ico into the named folder, for the packages.
package main

import (
	"log"
	"os"
	"path/filepath"

	"hitoiki/dialogs/art"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: genicon FOLDER")
	}
	for name, data := range map[string][]byte{
		"hitoiki.png": art.Ready.PNG(256),
		"hitoiki.ico": art.Ready.ICO(16, 24, 32, 48, 256),
	} {
		if err := os.WriteFile(filepath.Join(os.Args[1], name), data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
