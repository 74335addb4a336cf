package panel

/*
#cgo pkg-config: x11 gio-2.0
#include <gio/gio.h>
#include <X11/Xlib.h>

static int has_watcher(void) {
	gboolean owned = FALSE;
	GDBusConnection *bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
	if (!bus) return 0;
	GVariant *reply = g_dbus_connection_call_sync(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
		"org.freedesktop.DBus", "NameHasOwner", g_variant_new("(s)", "org.kde.StatusNotifierWatcher"),
		G_VARIANT_TYPE("(b)"), G_DBUS_CALL_FLAGS_NONE, 1000, NULL, NULL);
	if (reply) {
		g_variant_get(reply, "(b)", &owned);
		g_variant_unref(reply);
	}
	g_object_unref(bus);
	return owned;
}

static int has_xembed_tray(void) {
	Display *d = XOpenDisplay(NULL);
	if (!d) return 0;
	Window owner = XGetSelectionOwner(d, XInternAtom(d, "_NET_SYSTEM_TRAY_S0", False));
	XCloseDisplay(d);
	return owner != None;
}
*/
import "C"

// HasHost reports whether the icon has somewhere to show: a panel on D-Bus, or an older X11 tray.
func HasHost() bool { return C.has_watcher() != 0 || C.has_xembed_tray() != 0 }
