"""A file manager's side of drag and drop under X11."""

from ctypes import POINTER, byref, c_ubyte, cast, create_string_buffer

from pyglet.libs.x11 import xlib

ATOM = 4


def drop(desktop, formats, text):
    display, target = xlib.XOpenDisplay(desktop.environment["DISPLAY"].encode()), int(desktop.window)
    source = xlib.XCreateSimpleWindow(display, xlib.XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0)

    def atom(name):
        return xlib.XInternAtom(display, name.encode(), False)

    def put(window, name, kind, bits, data):
        xlib.XChangeProperty(display, window, name, kind, bits, 0, cast(data, POINTER(c_ubyte)), len(data))

    def tell(name, *data):
        event = xlib.XEvent(type=xlib.ClientMessage)
        event.xclient.window, event.xclient.message_type, event.xclient.format = target, atom(name), 32
        event.xclient.data.l[:] = [source, *data, 0, 0, 0, 0][:5]
        xlib.XSendEvent(display, target, False, 0, byref(event))

    offered = [atom(name) for name in formats]
    put(source, atom("XdndTypeList"), ATOM, 32, (xlib.Atom * len(offered))(*offered))
    xlib.XSetSelectionOwner(display, atom("XdndSelection"), source, 0)
    tell("XdndEnter", 5 << 24 | (len(offered) > 3), *offered)
    tell("XdndPosition", 0, 100 << 16 | 100)
    tell("XdndDrop")
    if "text/uri-list" in formats:
        event = xlib.XEvent()
        desktop.until(lambda: xlib.XCheckTypedEvent(display, xlib.SelectionRequest, byref(event)))
        asked, answer = event.xselectionrequest, xlib.XEvent(type=xlib.SelectionNotify)
        put(asked.requestor, asked.property, asked.target, 8, create_string_buffer(text.encode()))
        for field in ("requestor", "selection", "target", "property"):
            setattr(answer.xselection, field, getattr(asked, field))
        xlib.XSendEvent(display, asked.requestor, False, 0, byref(answer))
    xlib.XSync(display, False)
    desktop.settle()
    xlib.XCloseDisplay(display)
