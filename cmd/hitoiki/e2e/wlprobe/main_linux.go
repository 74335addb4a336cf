// Wlprobe is the user's program on a Wayland desktop. It prints each key that it gets, and each change of focus.
package main

/*
#cgo pkg-config: gtk+-3.0
#include <gtk/gtk.h>

static gboolean on_key(GtkWidget *w, GdkEventKey *e) { g_print("key %s\n", gdk_keyval_name(e->keyval)); return FALSE; }
static gboolean on_focus(GtkWidget *w, GdkEventFocus *e) { g_print("focus %d\n", e->in); return FALSE; }

static void run(void) {
	gtk_init(NULL, NULL);
	GtkWidget *w = gtk_window_new(GTK_WINDOW_TOPLEVEL);
	gtk_container_add(GTK_CONTAINER(w), gtk_entry_new());
	g_signal_connect(w, "key-press-event", G_CALLBACK(on_key), NULL);
	g_signal_connect(w, "focus-in-event", G_CALLBACK(on_focus), NULL);
	g_signal_connect(w, "focus-out-event", G_CALLBACK(on_focus), NULL);
	gtk_window_maximize(GTK_WINDOW(w));
	gtk_widget_show_all(w);
	gtk_main();
}
*/
import "C"

func main() { C.run() }
