package dev.tinsel.runner.play.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.report.JsonReport;
import dev.tinsel.runner.support.format.Json;
import java.util.List;
import java.util.Map;

/** An HTTP response. */
record Response(int status, String contentType, byte[] body) {
    static Response of(Json json) {
        return of(200, json);
    }

    static Response of(int status, Json json) {
        return new Response(
                status, "application/json; charset=utf-8", json.toString().getBytes(UTF_8));
    }

    static Response notFound() {
        return error(404, "There is nothing here.");
    }

    /** Returns a failure as the page shows it, with an excerpt of the input if the fault lies there. */
    static Json describe(Failure failure) {
        Json error = JsonReport.failure(new Json(), failure);
        Failure.Place place = failure.place();
        return place == null ? error : error.put("excerpt", place.excerpt()).put("caret", place.caret());
    }

    /** Returns a map as a list of pairs, since the keys of a JavaScript object do not keep their order. */
    static List<List<String>> pairs(Map<String, String> facts) {
        return facts.entrySet().stream()
                .map(fact -> List.of(fact.getKey(), fact.getValue()))
                .toList();
    }

    static Response error(int status, String message) {
        return of(status, new Json().put("error", new Json().put("message", message)));
    }
}
