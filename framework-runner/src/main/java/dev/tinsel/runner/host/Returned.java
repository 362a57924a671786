package dev.tinsel.runner.host;

import dev.tinsel.runner.plugin.PluginException;
import org.jspecify.annotations.Nullable;

/** Plugins are not checked for nullness, so what they return is checked here. */
final class Returned {
    private Returned() {}

    static <T> T from(String method, @Nullable T value) {
        if (value == null) {
            throw new PluginException(method + " returned null, which the API never allows.");
        }
        return value;
    }
}
