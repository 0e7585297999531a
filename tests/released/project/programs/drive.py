from anyscreen.devices import Type, connect

with connect("docs/examples/library.html") as device:
    device.execute(Type(target=device.capture().find("Username"), text="sam"))
    print(device.capture().find("Username").value)
