package dev.tinsel.runner.play.web;

import dev.tinsel.runner.support.base.UserError;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The query string of a request to the API, and its body. */
record ApiRequest(String query, byte[] body) {
    Optional<String> text(String name) {
        Matcher value = Pattern.compile("(?:^|&)" + name + "=([^&]*)").matcher(query);
        return value.find() ? Optional.of(URLDecoder.decode(value.group(1), StandardCharsets.UTF_8)) : Optional.empty();
    }

    int number(String name) {
        return text(name)
                .filter(text -> text.matches("\\d{1,9}"))
                .map(Integer::parseInt)
                .orElseThrow(() -> new UserError("The request needs a number for " + name + "."));
    }
}
