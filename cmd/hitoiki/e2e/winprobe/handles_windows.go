package main

import (
	"unsafe"

	"golang.org/x/sys/windows"

	"hitoiki/cmd/hitoiki/e2e/winscreen"
)

// handles counts what the program of this name holds.
func handles(program string) map[string]int {
	list := make([]byte, 1<<20)
	must(windows.NtQuerySystemInformation(windows.SystemProcessInformation, unsafe.Pointer(&list[0]), uint32(len(list)), nil))
	for {
		p := (*windows.SYSTEM_PROCESS_INFORMATION)(unsafe.Pointer(&list[0]))
		if id := uint32(p.UniqueProcessID); p.ImageName.String() == program {
			return map[string]int{"handles": kernelHandles(id), "gdi-objects": gdiObjects(id), "windows": windowsOf(id)}
		}
		if p.NextEntryOffset == 0 {
			panic(program + " is not running")
		}
		list = list[p.NextEntryOffset:]
	}
}

// kernelHandles goes through the system's list, as Wine's HandleCount is only the size of a table.
func kernelHandles(id uint32) (count int) {
	list := new(struct {
		count, _ uintptr
		handles  [1 << 16]struct {
			_, owner uintptr
			_        [3]uintptr
		}
	})
	must(windows.NtQuerySystemInformation(windows.SystemExtendedHandleInformation, unsafe.Pointer(list), uint32(unsafe.Sizeof(*list)), nil))
	for _, handle := range list.handles[:list.count] {
		if handle.owner == uintptr(id) {
			count++
		}
	}
	return count
}

// gdiObjects reads the process's own table, as Wine's GetGuiResources is a stub.
func gdiObjects(id uint32) (count int) {
	const gdiTableInPEB = 0xf8
	process, err := windows.OpenProcess(windows.PROCESS_QUERY_INFORMATION|windows.PROCESS_VM_READ, false, id)
	must(err)
	defer func() { _ = windows.CloseHandle(process) }()
	var info struct {
		_, peb uintptr
		_      [4]uintptr
	}
	must(windows.NtQueryInformationProcess(process, windows.ProcessBasicInformation, unsafe.Pointer(&info), uint32(unsafe.Sizeof(info)), nil))
	var address uintptr
	must(windows.ReadProcessMemory(process, info.peb+gdiTableInPEB, (*byte)(unsafe.Pointer(&address)), unsafe.Sizeof(address), nil))
	table := new([1 << 16]struct {
		_    [14]byte
		kind byte
		_    [9]byte
	})
	must(windows.ReadProcessMemory(process, address, (*byte)(unsafe.Pointer(table)), unsafe.Sizeof(*table), nil))
	for _, entry := range table {
		count += int(min(entry.kind, 1))
	}
	return count
}

func windowsOf(id uint32) (count int) {
	for w := range winscreen.TopWindows {
		var owner uint32
		if _, err := windows.GetWindowThreadProcessId(windows.HWND(w), &owner); err == nil && owner == id {
			count++
		}
	}
	return count
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
