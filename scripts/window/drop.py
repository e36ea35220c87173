"""Drops files on an X window, as a file manager does (the XDND protocol)."""
import time
from pathlib import Path

from Xlib import X, display
from Xlib.protocol import event


def drop_files(display_name: str, window_id: int, paths: list[Path]) -> None:
    connection = display.Display(display_name)
    atom = connection.intern_atom
    source = connection.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    target = connection.create_resource_object("window", window_id)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    for name, data in (("XdndEnter", [5 << 24, atom("text/uri-list"), 0, 0]),
                       ("XdndPosition", [0, 400 << 16 | 300, X.CurrentTime, atom("XdndActionCopy")]),
                       ("XdndDrop", [0, X.CurrentTime, 0, 0])):
        target.send_event(event.ClientMessage(window=target, client_type=atom(name),
                                              data=(32, [source.id, *data])))
    connection.flush()

    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if not connection.pending_events():
            time.sleep(0.01)
            continue
        asked = connection.next_event()
        if asked.type == X.SelectionRequest:
            uris = "".join(path.resolve().as_uri() + "\r\n" for path in paths)
            asked.requestor.change_property(asked.property, asked.target, 8, uris.encode())
            asked.requestor.send_event(event.SelectionNotify(
                time=asked.time, requestor=asked.requestor, selection=asked.selection, target=asked.target,
                property=asked.property))
            connection.flush()
        elif asked.type == X.ClientMessage and asked.client_type == atom("XdndFinished"):
            connection.close()
            return
    raise TimeoutError("the window did not take the drop")
