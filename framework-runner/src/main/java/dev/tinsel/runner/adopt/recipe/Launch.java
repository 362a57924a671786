package dev.tinsel.runner.adopt.recipe;

import dev.tinsel.runner.source.methods.Call;
import java.util.List;

/** What to call for a part or for a whole day, and where. */
public record Launch(Place place, Call call) {
    /** Writes the call as the {@code solutions} setting would. */
    public String notation() {
        return call.className() + inBrackets(call.constructorArguments()) + "#" + call.method()
                + inBrackets(call.arguments())
                + (call.before().isEmpty() ? "" : " after " + String.join(" ", call.before()));
    }

    public static String inBrackets(List<String> words) {
        return words.isEmpty() ? "" : "(" + String.join(" ", words) + ")";
    }
}
