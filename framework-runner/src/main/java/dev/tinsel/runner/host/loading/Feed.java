package dev.tinsel.runner.host.loading;

import dev.tinsel.api.Context;
import dev.tinsel.api.Input;
import java.lang.reflect.Executable;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a part or a constructor may ask for, by the type of a parameter. */
enum Feed {
    INPUT("dev.tinsel.api.Input"),
    GRID("dev.tinsel.api.Grid"),
    TEXT("java.lang.String"),
    LINES("java.util.List(<(\\? extends )?java.lang.String>)?"),
    CONTEXT("dev.tinsel.api.Context");

    /** The types as a message lists them. */
    static final String TYPES = "Input, Grid, String, List<String> or Context";

    private final String typeName;

    Feed(String typeName) {
        this.typeName = typeName;
    }

    /** Returns what each parameter asks for, unless one asks for something else. */
    static Optional<List<Feed>> of(Executable code) {
        List<Feed> feeds = new ArrayList<>();
        for (Type parameter : code.getGenericParameterTypes()) {
            for (Feed feed : values()) {
                if (parameter.getTypeName().matches(feed.typeName)) {
                    feeds.add(feed);
                }
            }
        }
        return feeds.size() == code.getParameterCount() ? Optional.of(feeds) : Optional.empty();
    }

    static boolean bringsInput(List<Feed> feeds) {
        return feeds.stream().anyMatch(feed -> feed != CONTEXT);
    }

    /** Makes the arguments of one call. What the callee could change is its own copy. */
    static Object[] arguments(List<Feed> feeds, Input input, Context context) {
        Object[] arguments = new Object[feeds.size()];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = switch (feeds.get(i)) {
                case INPUT -> input;
                case GRID -> input.grid();
                case TEXT -> input.text().substring(0, input.text().length() - 1);
                case LINES -> new ArrayList<>(input.text().lines().toList());
                case CONTEXT -> context;
            };
        }
        return arguments;
    }
}
