"""Makes conda's JDK, which has a trust store of its own, trust what the system trusts."""

import os
import re
import ssl
from contextlib import suppress
from pathlib import Path

from league_cli.stack.spawning import run_to_end

SYSTEM_BUNDLES = ("/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt", "/etc/ssl/cert.pem")
# The format wants one, though the store holds nothing secret.
PASSWORD = "changeit"


def system_certificates() -> set[str]:
    """In base64: those of `SSL_CERT_FILE`, `SSL_CERT_DIR` and the system's bundle."""
    defaults = ssl.get_default_verify_paths()
    files = [Path(name) for name in (defaults.cafile, *SYSTEM_BUNDLES) if name]
    for folder in os.environ.get("SSL_CERT_DIR", defaults.capath or "").split(os.pathsep):
        files += Path(folder).glob("*") if folder else []
    found: set[str] = set()
    for file in files:
        with suppress(OSError):
            bodies = re.findall(r"BEGIN CERTIFICATE-+([^-]+)-+END", file.read_text(errors="replace"))
            found.update("".join(body.split()) for body in bodies)
    return found


async def write_trust_store(java: Path, folder: Path) -> list[str]:
    """Gives the options that make a JVM started in `folder` use the store."""
    certificates = folder / "certificates.txt"
    certificates.write_text("\n".join(system_certificates()))
    with certificates.open() as lines:
        command: list[str | Path] = [java, Path(__file__).with_name("TrustStore.java"), "trust.jks", PASSWORD]
        await run_to_end("Reading the system's certificates", command, cwd=folder, stdin=lines.fileno())
    return ["-Djavax.net.ssl.trustStore=trust.jks", f"-Djavax.net.ssl.trustStorePassword={PASSWORD}"]
