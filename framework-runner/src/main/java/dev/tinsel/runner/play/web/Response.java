package dev.tinsel.runner.play.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.core.host.Failure;
import dev.tinsel.runner.core.report.JsonReport;
import dev.tinsel.runner.support.format.Json;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An HTTP response. */
record Response(int status, String contentType, byte[] body) {
    /** @param value see {@link #toJson} */
    static Response of(Object value) {
        return of(200, value);
    }

    static Response of(int status, Object value) {
        return new Response(
                status,
                "application/json; charset=utf-8",
                String.valueOf(toJson(value)).getBytes(UTF_8));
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

    /** A record becomes an object. A map becomes a list of pairs, since a JavaScript object may reorder its keys. */
    static @Nullable Object toJson(@Nullable Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Response::toJson).toList();
        } else if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(pair -> List.of(pair.getKey(), pair.getValue()))
                    .toList();
        } else if (!(value instanceof Record)) {
            return value;
        }
        Json object = new Json();
        try {
            for (RecordComponent component : value.getClass().getRecordComponents()) {
                object.put(component.getName(), toJson(component.getAccessor().invoke(value)));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("What the page is sent must be public", e);
        }
        return object;
    }

    static Response error(int status, String message) {
        return of(status, new Json().put("error", new Json().put("message", message)));
    }
}
