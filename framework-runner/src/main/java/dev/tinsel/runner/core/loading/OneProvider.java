package dev.tinsel.runner.core.loading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.ServiceLoader;

/**
 * Shows {@link ServiceLoader} a services file of one line. With the whole file, one bad line would lose every provider,
 * and there would be no way to pass over one that hangs.
 */
final class OneProvider extends ClassLoader {
    private final byte[] line;

    OneProvider(ClassLoader plugin, String className) {
        super(plugin);
        line = className.getBytes(UTF_8);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return Collections.enumeration(List.of(new URL("tinsel", "", -1, name, new InMemory())));
    }

    private final class InMemory extends URLStreamHandler {
        @Override
        protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
                @Override
                public void connect() {
                    connected = true;
                }

                @Override
                public InputStream getInputStream() {
                    return new ByteArrayInputStream(line);
                }
            };
        }
    }
}
