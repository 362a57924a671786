package dev.tinsel.runner.play.web;

import dev.tinsel.runner.testing.Shell;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;

/** Calls the routes of a {@code tinsel play} that a test has started, as its page would. */
final class PageCalls {
    private final HttpClient client =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI address;

    PageCalls(String address) {
        this.address = URI.create(address);
    }

    Map<String, Object> get(String path) {
        return call("GET", path, "");
    }

    Map<String, Object> post(String path, String body) {
        return call("POST", path, body);
    }

    private Map<String, Object> call(String method, String path, String body) {
        HttpRequest request = HttpRequest.newBuilder(address.resolve("/api/" + path))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return Shell.json(client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body());
    }
}
