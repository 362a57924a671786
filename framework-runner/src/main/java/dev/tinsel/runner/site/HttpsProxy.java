package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.runner.support.base.UserError;
import dev.tinsel.runner.support.workspace.Environment;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The proxy that the environment names, as curl reads it. Plain http never goes through it, since it would see the
 * token.
 *
 * @param credentials the value of {@code Proxy-Authorization}, if the proxy's address has a user in it
 */
record HttpsProxy(InetSocketAddress address, @Nullable String credentials) {

    static Optional<HttpsProxy> of(URI site, Environment environment) {
        if (!"https".equalsIgnoreCase(site.getScheme()) || isExempt(site, environment)) {
            return Optional.empty();
        }
        // The JDK withholds a password from a tunnel unless told otherwise, before its HTTP classes are first used.
        System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
        return variable(environment, "https_proxy").map(HttpsProxy::parse);
    }

    void authorise(HttpRequest.Builder request) {
        if (credentials != null) {

            request.header("Proxy-Authorization", credentials);
        }
    }

    /** Leaves out the password. */
    @Override
    public String toString() {
        return address.getHostString() + ":" + address.getPort();
    }

    private static HttpsProxy parse(String text) {
        Matcher parts = Pattern.compile("(?i)(?:http://)?(?:([^/]*)@)?([\\w.-]+|\\[[\\da-f:.]+])(?::(\\d{1,5}))?/?")
                .matcher(text);
        try {
            if (parts.matches()) {
                int port = parts.group(3) == null ? 80 : Integer.parseInt(parts.group(3));
                return new HttpsProxy(
                        new InetSocketAddress(parts.group(2), port),
                        parts.group(1) == null ? null : basic(parts.group(1)));
            }
        } catch (IllegalArgumentException badPortOrEscape) {
            // Refused below, without the text, which may hold a password.
        }
        throw new UserError("https_proxy must name an HTTP proxy, as in http://proxy.example.org:3128.");
    }

    private static String basic(String user) {
        String plain = URLDecoder.decode(user.replace("+", "%2B"), UTF_8);
        return "Basic "
                + Base64.getEncoder().encodeToString((plain.contains(":") ? plain : plain + ":").getBytes(UTF_8));
    }

    private static boolean isExempt(URI site, Environment environment) {
        String host = "." + String.valueOf(site.getHost()).toLowerCase(Locale.ROOT);
        return Arrays.stream(variable(environment, "no_proxy")
                        .orElse("")
                        .toLowerCase(Locale.ROOT)
                        .split("[,\\s]+", -1))
                .anyMatch(name -> name.equals("*") || host.endsWith("." + name.replaceAll("^\\*?\\.|:\\d+$", "")));
    }

    private static Optional<String> variable(Environment environment, String name) {
        return environment.get(name).or(() -> environment.get(name.toUpperCase(Locale.ROOT)));
    }
}
