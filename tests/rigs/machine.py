"""A throwaway machine with a real systemd: an empty root, this one's /usr, and no network."""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.rigs.room import until

CHECKOUT = Path(__file__).parents[2]
PATH = "/usr/local/bin:/usr/sbin:/usr/bin"

# A control group of its own, mounted where systemd looks for one, whatever this machine uses.
BOOT = """
mount -t cgroup2 none {folder}/groups
mkdir {folder}/groups/{name}
trap 'find {folder}/groups/{name} -depth -type d -delete' EXIT
mount -t tmpfs none /run
{prepare}
(
    echo 0 > {folder}/groups/{name}/cgroup.procs
    exec unshare --cgroup --pid --fork --mount-proc sh -ec '
        mount -t tmpfs none /sys/fs/cgroup
        mount -t cgroup2 none /sys/fs/cgroup
        exec "$@"' - "$@"
)
"""
EMPTY_ROOT = """
mount -t tmpfs -o mode=755 none {root}
cd {root}
mkdir -p usr etc/pam.d etc/systemd/system
for name in bin sbin lib lib64; do ln -s usr/$name $name; done
cp -L /etc/os-release /etc/login.defs etc
systemd-id128 new > etc/machine-id
cp /usr/share/base-passwd/passwd.master etc/passwd
cp /usr/share/base-passwd/group.master etc/group
printf '%s sufficient pam_permit.so\\n' auth account session > etc/pam.d/other
printf '[Unit]\\nWants=dbus.service\\nRequires=basic.target\\n' > etc/systemd/system/bare.target
"""


def can_boot():
    if os.geteuid() != 0 or not shutil.which("systemd-nspawn"):
        return False
    return subprocess.run(["unshare", "--mount", "--net", "--cgroup", "true"]).returncode == 0


class Machine:
    """Inside, the checkout is /source, and /python/run is this interpreter with its packages."""

    def __init__(self, *binds):
        self._binds = binds
        self._init = None

    def __enter__(self):
        with ExitStack() as self._exit:
            folder = Path(self._exit.enter_context(tempfile.TemporaryDirectory(prefix="machine")))
            for name in ("groups", "root"):
                (folder / name).mkdir()
            self._log = folder / "console.log"
            prepare = EMPTY_ROOT.format(root=folder / "root")
            script = BOOT.format(folder=folder, name=folder.name, prepare=prepare)
            self._process = subprocess.Popen(
                ["unshare", "--mount", "sh", "-ec", script, "-", *self._nspawn(folder / "root")],
                env={"PATH": PATH, "SYSTEMD_NSPAWN_UNIFIED_HIERARCHY": "1"},
                stdin=subprocess.DEVNULL,
                stdout=self._exit.enter_context(self._log.open("w")),
                stderr=subprocess.STDOUT,
            )
            self._exit.callback(self._switch_off)
            until(self._find_init, 60, self._log.read_text)
            until(lambda: self.succeeds("systemctl is-active bare.target dbus"), 60, self._log.read_text)
            self.run("ldconfig -X")  # Python finds PortAudio through the cache that this writes
            self.write(
                "/python/run",
                "#!/bin/sh\nexport PYTHONPATH=/source:/python/packages LD_LIBRARY_PATH=/python/base/lib\n"
                f'exec /python/base/bin/python{sysconfig.get_python_version()} "$@"\n',
            )
            self._exit = self._exit.pop_all()
        return self

    def __exit__(self, *_):
        self._exit.close()

    def run(self, script, *, status=0, input=""):
        """What a shell script printed, as root."""
        done = self._shell(script, input)
        assert done.returncode == status, done.stdout + self.journal()
        return done.stdout.strip()

    def succeeds(self, script):
        return self._shell(script).returncode == 0

    def write(self, path, text, mode=755):
        path = shlex.quote(path)
        self.run(f"mkdir -p $(dirname {path}) && cat > {path} && chmod {mode} {path}", input=text)

    def journal(self):
        return self._shell("journalctl --no-pager --unit parlour").stdout

    def _shell(self, script, input=""):
        return subprocess.run(
            ["nsenter", "--all", "--target", str(self._init), "bash", "-ec", script],
            env={"PATH": PATH, "LANG": "C.UTF-8"},
            input=input,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )

    def _nspawn(self, root):
        binds = [
            "/usr",
            f"{CHECKOUT}:/source",
            f"{sys.base_prefix}:/python/base",
            f"{sysconfig.get_path('purelib')}:/python/packages",
            *self._binds,
        ]
        return [
            *("systemd-nspawn", "--quiet", "--register=no", "--keep-unit", "--console=pipe"),
            *("--private-network", "--hostname=lobby", "--link-journal=no", "--tmpfs=/usr/local/bin"),
            *(f"--bind-ro={bind}" for bind in binds),
            *(f"--directory={root}", "--boot", "--", "--unit=bare.target"),
        ]

    def _find_init(self):
        assert self._process.poll() is None, self._log.read_text()
        self._init = next((pid for pid in _descendants(self._process.pid) if _name(pid) == "systemd"), None)
        return self._init

    def _switch_off(self):
        if self._init:
            os.kill(self._init, signal.SIGKILL)
        self._process.wait(60)


def _descendants(pid):
    for child in _about(pid, f"task/{pid}/children").split():
        yield int(child)
        yield from _descendants(child)


def _name(pid):
    return _about(pid, "comm").strip()


def _about(pid, file):
    try:
        return Path(f"/proc/{pid}/{file}").read_text()
    except OSError:  # it has ended
        return ""
