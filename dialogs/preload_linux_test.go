package dialogs

import (
	"os/exec"
	"testing"
)

func TestPreloadsOnlyWhatTheProgramLoads(t *testing.T) {
	t.Chdir(t.TempDir())
	build := exec.Command("sh", "-ec", `echo 'int voice;' | cc -xc -shared -o "$1" -
		echo 'extern int voice; int main() { return voice; }' | cc -xc -o speaker - -L. -l:"$1" -Wl,-rpath,"$PWD"`, "build", voiceLibrary)
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	expect := func(program, want string) {
		t.Helper()
		if got := preloadFor(program); got != want {
			t.Errorf("%s: got %q, want %q", program, got, want)
		}
	}
	t.Setenv("LD_PRELOAD", "")
	expect("./speaker", voiceLibrary)
	expect("sh", "")
	expect("./missing", "")
	t.Setenv("LD_PRELOAD", "libm.so.6")
	expect("./speaker", "libm.so.6 "+voiceLibrary)
	expect("sh", "libm.so.6")
}
