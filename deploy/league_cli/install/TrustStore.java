import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.util.Base64;

/** Writes the JDK's trusted certificates, and those on standard input (base64, one a line), to a new store. */
class TrustStore {
    public static void main(String[] arguments) throws Exception {
        var bundled = Path.of(System.getProperty("java.home"), "lib", "security", "cacerts");
        var store = KeyStore.getInstance("JKS");
        store.load(Files.newInputStream(bundled), null);
        var factory = CertificateFactory.getInstance("X.509");
        for (var line : new String(System.in.readAllBytes()).lines().toList()) {
            try {
                var encoded = new ByteArrayInputStream(Base64.getDecoder().decode(line));
                store.setCertificateEntry("system-" + store.size(), factory.generateCertificate(encoded));
            } catch (CertificateException | IllegalArgumentException unreadable) {
                // One odd certificate must not hide the others.
            }
        }
        try (var file = Files.newOutputStream(Path.of(arguments[0]))) {
            store.store(file, arguments[1].toCharArray());
        }
    }
}
