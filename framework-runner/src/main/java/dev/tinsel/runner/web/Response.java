package dev.tinsel.runner.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.report.Json;

/** What to send back. */
record Response(int status, String type, byte[] body) {
    static Response of(Json json) {
        return of(200, json);
    }

    static Response of(int status, Json json) {
        return new Response(
                status, "application/json; charset=utf-8", json.toString().getBytes(UTF_8));
    }

    static Response error(int status, String message) {
        return of(status, new Json().put("error", new Json().put("message", message)));
    }
}
