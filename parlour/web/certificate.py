"""The self-signed certificate of the console on the network."""

import ssl
from datetime import UTC, datetime
from pathlib import Path

from parlour.web.files import PRIVATE, replace_file
from policies.core.errors import OperatorError


def tls_context(file: Path, name: str) -> ssl.SSLContext:
    """`file` holds the key and the certificate. It is made once, and an operator may put their own there."""
    if not file.exists():
        replace_file(file, _self_signed(name), PRIVATE)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(file, password="")
    except OSError:
        raise OperatorError(f"{file} is not a key and a certificate. Delete it to get a new one.") from None
    return context


def _self_signed(name: str) -> bytes:
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

    key = ec.generate_private_key(ec.SECP256R1())
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Parlour console")])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), x509.random_serial_number())
        # The dates are fixed, since a Pi has no clock of its own at its first start.
        .not_valid_before(datetime(2025, 1, 1, tzinfo=UTC))
        .not_valid_after(datetime(2049, 12, 31, tzinfo=UTC))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .add_extension(x509.ExtendedKeyUsage([x509.oid.ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return private + certificate.public_bytes(Encoding.PEM)
