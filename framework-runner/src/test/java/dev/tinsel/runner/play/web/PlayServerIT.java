package dev.tinsel.runner.play.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tinsel.runner.testing.InWorkspace;
import dev.tinsel.runner.testing.Shell;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PlayServerIT extends InWorkspace {
    private static final List<String> PUZZLES =
            List.of("day=2019/20&source=puzzle-donut.jar", "day=2022/24&source=puzzle-blizzard.jar");

    private URI address;
    private PageCalls page;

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
    void theServerPlaysTheBundledPuzzlesForItsOwnPageAlone() throws Exception {
        shell.write("secret.txt", "mine");
        try (Shell.Background server = shell.start("play", "--port=0", "--no-open")) {
            List<Object> answers =
                    shell.tinsel("run", "donut", "blizzard", "--json").column("answer");
            address = URI.create(server.await("http://127.0.0.1:"));
            page = new PageCalls(address.toString());
            assertRefusesOthers();
            for (int i = 0; i < 4; i++) {
                assertWonByBestRoute(openGame(PUZZLES.get(i / 2), 1 + i % 2), answers.get(i));
            }
            assertKeepsOnlyTheLatestGames();
        }
    }

    private void assertRefusesOthers() throws IOException {
        String host = "Host: " + address.getAuthority();
        assertThat(List.of(
                        statusOf("GET /", host),
                        statusOf("GET /", "Host: elsewhere.example"),
                        statusOf("POST /api/games", host, "Origin: http://elsewhere.example"),
                        statusOf("POST /api/games", host, "Content-Length: " + ((64 << 20) + 1)),
                        statusOf("GET /secret.txt", host),
                        statusOf("GET /../workspace/build.properties", host),
                        statusOf("POST /api/games?puzzle=7&part=1", host)))
                .containsExactly("200", "403", "403", "413", "404", "404", "400");
    }

    private String openGame(String puzzle, int part) {
        return "games/" + page.post("games?" + puzzle + "&part=" + part, "").get("id");
    }

    private void assertWonByBestRoute(String game, Object moves) {
        List<?> way = (List<?>) page.post(game + "/best", "").get("way");
        assertThat(way.size()).hasToString(moves.toString());
        assertThat(page.post(game + "/scene", way.stream().map(String::valueOf).collect(Collectors.joining(","))))
                .containsEntry("won", true);
    }

    private void assertKeepsOnlyTheLatestGames() {
        String first = openGame(PUZZLES.get(1), 1);
        for (int i = 0; i < 16; i++) {
            openGame(PUZZLES.get(1), 1);
        }
        assertThat(page.post(first + "/scene", "").get("error")).asString().contains("no longer kept");
    }
}
