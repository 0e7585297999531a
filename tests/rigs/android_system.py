"""A simulated Android's package manager, activity manager, settings, location service and log."""

import json
import re

from tests.rigs.app import LARDER, LAUNCHER

ANDROID = "android.permission."
_DANGEROUS = ("CAMERA", "RECORD_AUDIO", "ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION", "READ_SMS", "READ_CONTACTS")
_REQUESTED = ("INTERNET", "CAMERA", "ACCESS_FINE_LOCATION", "ACCESS_COARSE_LOCATION", "READ_SMS")
_EXTRAS = {"--es": str, "--ei": int, "--el": int, "--ed": float, "--ez": {"true": True, "false": False}.__getitem__}
_REFUSED = "Exception occurred while executing '{}':\njava.lang.SecurityException: {}\n"
NOW = 1_700_000_000


def apk(package, label):
    """What stands for an APK here."""
    return json.dumps({"package": package, "label": label})


class System:
    def __init__(self):
        self.version = 14
        self.granted, self.never_ask = set(), set()
        """Larder's permissions."""
        self.settings = {"accelerometer_rotation": "1", "user_rotation": "0"}
        self.may_mock, self.providers = False, {}
        """Each test provider's last fix."""
        self.logged = []
        self.built_wide = False

    def log(self, pid, tag, text, *, at=NOW):
        self.logged += [(at, f"11-14 22:13:20.000 {pid:5} {pid:5} E {tag}: {line}") for line in text.split("\n")]

    def _date(self, _format):
        return f"{NOW}\n"

    def _logcat(self, *options):
        since = float(options[options.index("-T") + 1])
        return "--------- beginning of main\n" + "".join(f"{line}\n" for at, line in self.logged if at >= since)

    def _pidof(self, *packages):
        app = self.stage.app
        pids = [str(app.pid(package)) for package in packages if package in app.running]
        return (0, " ".join(pids) + "\n") if pids else (1, "")

    def _pm(self, *arguments):
        app = self.stage.app
        match arguments:
            case ("list", "features"):
                return "feature:android.hardware.wifi\n" + "feature:android.software.leanback\n" * self.stage.tv
            case ("list", "permissions", "-g", "-d"):
                return "Dangerous Permissions:\n\nungrouped:\n" + "".join(
                    f"  permission:{ANDROID}{n}\n" for n in _DANGEROUS
                )
            case ("path", package):
                return f"package:/data/app/{package}/base.apk\n" if package in app.installed else (1, "")
            case ("clear", package) if package in app.installed:
                app.clear(package)
                self.granted -= self.granted if package == LARDER else set()
                return "Success\n"
            case ("install", *options, path):
                return self._install(options, self.files[path])
            case ("grant" | "revoke" as verb, _, permission):
                return self._consent(verb, permission.removeprefix(ANDROID))
            case ("clear-permission-flags", _, permission, "user-set", "user-fixed"):
                return self.never_ask.discard(permission.removeprefix(ANDROID))
        return 255, f"Unknown command: {arguments[0]}\n"

    def _install(self, options, data):
        if not data.startswith(b"{"):
            return 1, "Failure [INSTALL_PARSE_FAILED_NOT_APK: Failed to parse /data/app/vmdl1.tmp/base.apk]\n"
        held = json.loads(data)
        if "--pkg" in options and (named := options[options.index("--pkg") + 1]) != held["package"]:
            return (
                1,
                f"Failure [INSTALL_FAILED_INVALID_APK: package {named} inconsistent with {held['package']}]\n",
            )
        self.stage.app.installed[held["package"]] = held["label"]
        return "Success\n"

    def _consent(self, verb, name):
        if name not in _REQUESTED or name not in _DANGEROUS:
            return 255, _REFUSED.format(verb, f"Permission {ANDROID}{name} is not a changeable permission type")
        if name == "READ_SMS":
            return 255, _REFUSED.format(verb, f"Cannot {verb} system fixed permission {ANDROID}{name}")
        return (self.granted.add if verb == "grant" else self.granted.discard)(name)

    def _package(self, package):
        requested = "".join(
            f"      {ANDROID}{name}{': restricted=true' * (name == 'READ_SMS')}\n" for name in _REQUESTED
        )
        listing = f"    requested permissions:\n{requested}" * (package == LARDER)
        given = f"    install permissions:\n      {ANDROID}READ_CONTACTS\n"
        return f"Packages:\n  Package [{package}] (5e1f):\n{listing}{given}"

    def _am(self, verb, *arguments):
        if verb == "start":
            return self._start(*arguments)
        if verb == "force-stop" or (verb == "kill" and self.stage.app.front != arguments[0]):
            self.stage.app.stop(arguments[0], keeping_its_place=verb == "kill")
        return None

    def _start(self, _wait, *rest):
        words, options, extras = iter(rest), {}, {}
        for option in words:
            if option in _EXTRAS:
                name = next(words)
                extras[name] = _EXTRAS[option](next(words))
            else:
                options[option] = next(words)
        app, package = self.stages[int(options.get("--display", 0))].app, options.get("-n", "").partition("/")[0]
        if package in app.installed:
            app.launch(package, extras)
        elif not app.open_link(options.get("-d", "")):
            return "Starting: Intent { ... }\nError: Activity not started, unable to resolve Intent { ... }\n"
        return "Starting: Intent { ... }\nStatus: ok\nComplete\n"

    def _cmd(self, *arguments):
        match arguments:
            case ("package", "query-activities", "--brief", *_, category):
                apps = self.stage.app.installed if ("LEANBACK" in category) == self.stage.tv else {}
                entries = (
                    f"  Activity #{n}:\n    priority=0 match=0x108000\n    {a}/.Main\n" for n, a in enumerate(apps)
                )
                return f"{len(apps)} activities found:\n" + "".join(entries)
            case ("appops", "set", "com.android.shell", "android:mock_location", mode):
                self.may_mock = mode == "allow"
                return None
            case ("location", "help"):
                return "Location service commands:\n" + "    add-test-provider <PROVIDER>\n" * (self.version >= 12)
            case ("location", "providers", verb, provider, *rest) if self.may_mock:
                return self._provide(verb, provider, rest)
        return 255, "Unknown command\n"

    def _provide(self, verb, provider, rest):
        if verb == "add-test-provider":
            self.providers[provider] = None
        elif provider not in self.providers:
            return 255, f"java.lang.IllegalArgumentException: {provider} provider is not a test provider\n"
        elif verb == "remove-test-provider":
            del self.providers[provider]
        elif verb == "set-test-provider-location":
            self.providers[provider] = tuple(map(float, re.fullmatch(r"(-?[\d.]+),(-?[\d.]+)", rest[1]).groups()))
        return None

    def _settings(self, verb, _table, name, value=None):
        if verb == "get":
            return f"{(self.settings | {'long_press_timeout': self.hold_delay}).get(name) or 'null'}\n"
        self.settings[name] = value
        stage, turns = (
            self.stage,
            int(self.settings["user_rotation"]) * (self.settings["accelerometer_rotation"] == "0"),
        )
        if (stage.width > stage.height) != (self.built_wide != (turns % 2 == 1)) and stage.app.front != LAUNCHER:
            stage.rotate()
        return None
