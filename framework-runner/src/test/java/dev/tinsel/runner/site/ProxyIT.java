package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import dev.tinsel.runner.testing.StandInSite;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both the proxy and the site are sockets that listen to the first words, and hang up. */
class ProxyIT extends InWorkspace {
    @ParameterizedTest
    @CsvSource({
        "https_proxy, '', true",
        "HTTPS_PROXY, example.org, true",
        "https_proxy, 'example.org, localhost', false"
    })
    void httpsGoesThroughTheProxyUnlessExempt(String variable, String exempt, boolean used) throws Exception {
        try (Listener proxy = new Listener();
                Listener site = new Listener()) {
            shell.environment.putAll(Map.of(
                    "AOC_SESSION",
                    StandInSite.TOKEN,
                    "TINSEL_CONTACT",
                    "me@example.org",
                    "TINSEL_SITE",
                    "https://localhost:" + site.port(),
                    "https_proxy",
                    "",
                    "NO_PROXY",
                    "",
                    "no_proxy",
                    exempt));
            shell.environment.put(variable, "http://me:se%40cret@localhost:" + proxy.port());
            Shell.Run fetch = shell.tinsel("fetch", "2022/1");
            assertThat(fetch.status()).isEqualTo(2);
            assertThat(fetch.err().contains("through the proxy localhost"))
                    .as(fetch.err())
                    .isEqualTo(used);
            assertThat(fetch.err()).doesNotContain("cret");
            assertThat((used ? site : proxy).heard).isEmpty();
            assertThat((used ? proxy : site).heard).isNotEmpty().noneMatch(words -> words.contains(StandInSite.TOKEN));
            assertThat(proxy.heard)
                    .allSatisfy(words -> assertThat(words)
                            .startsWith("CONNECT localhost:" + site.port())
                            .contains("Basic " + Base64.getEncoder().encodeToString("me:se@cret".getBytes(UTF_8))));
        }
    }

    private static final class Listener implements AutoCloseable {
        final List<String> heard = new CopyOnWriteArrayList<>();
        private final ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());

        Listener() throws IOException {
            new Thread(this::listen).start();
        }

        int port() {
            return server.getLocalPort();
        }

        private void listen() {
            byte[] words = new byte[4096];
            try {
                while (true) {
                    try (Socket client = server.accept()) {
                        heard.add(new String(
                                words, 0, Math.max(0, client.getInputStream().read(words)), UTF_8));
                    }
                }
            } catch (IOException closed) {
                // The test is over.
            }
        }

        @Override
        public void close() throws IOException {
            server.close();
        }
    }
}
