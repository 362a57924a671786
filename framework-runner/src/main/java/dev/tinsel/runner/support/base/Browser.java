package dev.tinsel.runner.support.base;

import java.io.IOException;
import java.util.List;

/** Opens a page in the user's browser. */
public final class Browser {
    private Browser() {}

    /** Tells whether the system's opener could be started. */
    public static boolean open(String address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
