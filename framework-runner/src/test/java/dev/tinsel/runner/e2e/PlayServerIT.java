package dev.tinsel.runner.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlayServerIT extends InWorkspace {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private URI address;

    private Map<String, Object> call(String method, String path) throws Exception {
        return call(method, path, "");
    }

    private Map<String, Object> call(String method, String path, String body) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(address.resolve("/api/" + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return Shell.json(
                client.send(request, HttpResponse.BodyHandlers.ofString()).body());
    }

    private String statusOf(String requestLine, String... headers) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write((requestLine + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                    .readLine()
                    .split(" ")[1];
        }
    }

    @Test
    void theServerAnswersOnlyItsOwnPageAndBoundsWhatItKeeps() throws Exception {
        shell.write("secret.txt", "mine");
        try (Shell.Background server = shell.start("play", "--port=0", "--no-open")) {
            address = URI.create(server.await("http://127.0.0.1:"));
            String host = "Host: " + address.getAuthority();
            assertThat(List.of(
                            statusOf("GET /", host),
                            statusOf("GET /", "Host: elsewhere.example"),
                            statusOf("POST /api/games", host, "Origin: http://elsewhere.example"),
                            statusOf("POST /api/games", host, "Content-Length: " + ((64 << 20) + 1)),
                            statusOf("GET /secret.txt", host),
                            statusOf("GET /../workspace/build.properties", host),
                            statusOf("POST /api/games?puzzle=7&part=1&own=0", host)))
                    .containsExactly("200", "403", "403", "413", "404", "404", "400");
            Object first = call("POST", "games?puzzle=1&part=1&own=0").get("id");
            for (int i = 0; i < 16; i++) {
                call("POST", "games?puzzle=1&part=1&own=0");
            }
            assertThat(call("GET", "games/" + first + "/hint").get("error"))
                    .asString()
                    .contains("no longer kept");
        }
    }

    @Test
    void bestRoutesHaveTheLengthsThatRunAnswers() throws Exception {
        try (Shell.Background server = shell.start("play", "--port=0", "--no-open")) {
            List<Object> answers =
                    shell.tinsel("run", "donut", "blizzard", "--json").column("answer");
            address = URI.create(server.await("http://"));
            for (int i = 0; i < 4; i++) {
                Object game = call("POST", "games?own=0&puzzle=" + (i / 2) + "&part=" + (1 + i % 2))
                        .get("id");
                assertWonByBestRoute(game, answers.get(i));
            }
        }
    }

    @Test
    void aGameOutlivesAnotherPuzzlesViewThatThrowsOrHangs() throws Exception {
        Jars.drop(
                shell,
                Jars.puzzle(
                        "Moody",
                        1,
                        "",
                        "return Answer.of(1);",
                        "public Optional<View> view() { return Optional.of((input, part) -> { while (part == 2) {} throw new Error(\"boom\"); }); }"));
        try (Shell.Background server = shell.start("play", "--port=0", "--no-open", "--timeout=2")) {
            address = URI.create(server.await("http://"));
            Object game = call("POST", "games?own=1&puzzle=2&part=2", VALLEY).get("id");
            assertThat(call("POST", "games?own=0&puzzle=0&part=1").get("error"))
                    .asString()
                    .contains("boom");
            assertThat(call("POST", "games?own=0&puzzle=0&part=2").get("error"))
                    .asString()
                    .contains("timed out");
            assertWonByBestRoute(game, 6);
        }
    }

    private void assertWonByBestRoute(Object game, Object moves) throws Exception {
        assertThat(call("GET", "games/" + game + "/best").get("length")).hasToString(moves.toString());
        assertThat(call("GET", "games/" + game + "/replay?step=" + moves)).containsEntry("won", true);
    }
}
