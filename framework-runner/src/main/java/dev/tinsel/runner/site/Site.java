package dev.tinsel.runner.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tinsel.api.BadInputException;
import dev.tinsel.api.Input;
import dev.tinsel.runner.base.Day;
import dev.tinsel.runner.base.EventCalendar;
import dev.tinsel.runner.base.Sleeper;
import dev.tinsel.runner.base.UserError;
import dev.tinsel.runner.input.InputLimit;
import dev.tinsel.runner.store.Verdict;
import dev.tinsel.runner.workspace.Environment;
import dev.tinsel.runner.workspace.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.inject.Inject;
import javax.inject.Singleton;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;

/** The three requests that Tinsel makes. Whatever is not the expected reply is a {@link UserError}. */
@Singleton
public final class Site {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final Environment environment;
    private final Settings settings;
    private final EventCalendar calendar;
    private final Throttle throttle;
    private final Logger log;
    private @Nullable HttpClient client;

    @Inject
    public Site(
            Environment environment,
            Settings settings,
            EventCalendar calendar,
            Clock clock,
            Sleeper sleeper,
            Logger log) {
        this.environment = environment;
        this.settings = settings;
        this.calendar = calendar;
        this.throttle = new Throttle(environment.cache(), clock, sleeper);
        this.log = log;
    }

    /** Checks, without a request, that there are a token and a contact. */
    public Account account() {
        return Account.find(environment, settings);
    }

    public byte[] input(Day day) {
        byte[] body = send(day, "/input", null);
        try {
            Input.of(body);
        } catch (BadInputException e) {
            throw new UserError("The site's reply for " + day + " was not saved. " + e.getMessage());
        }
        return body;
    }

    /** Returns the answers that the site has accepted for a day, from part 1 on. */
    public List<String> acceptedAnswers(Day day) {
        return page(day, "", null).acceptedAnswers();
    }

    public Verdict submit(Day day, int part, String answer) {
        return page(day, "/answer", "level=" + part + "&answer=" + URLEncoder.encode(answer, UTF_8))
                .verdict();
    }

    private Page page(Day day, String suffix, @Nullable String form) {
        Page page = new Page(account().redact(new String(send(day, suffix, form), UTF_8)));
        if (page.isLoggedOut()) {
            throw account().deadToken();
        }
        return page;
    }

    private byte[] send(Day day, String suffix, @Nullable String form) {
        calendar.requireOpen(day);
        Account account = account();
        String path = "/" + day.year() + "/day/" + day.day() + suffix;
        HttpRequest.Builder request =
                request(path).header("Cookie", account.cookie()).header("User-Agent", account.userAgent());
        if (form != null) {
            request.header("Content-Type", "application/x-www-form-urlencoded")
                    .POST(HttpRequest.BodyPublishers.ofString(form));
        }
        Reply reply;
        try {
            reply = throttle.pass(() -> exchange(request.build()));
        } catch (IOException e) {
            throw new UserError("The request for " + day + " failed: " + account.redact(String.valueOf(e.getMessage()))
                    + ". Nothing was saved; check the connection and try again.");
        }
        log.debug("{} answered {}", path, reply.status());
        return switch (reply.status()) {
            case 200 -> reply.body();
            case 302, 303, 400, 401, 500 -> throw account.deadToken();
            case 404 ->
                throw new UserError("The site says that " + day + " is not unlocked yet (404). Check your clock.");
            default -> throw new UserError("The site answered with status " + reply.status() + ". Try again later.");
        };
    }

    private HttpRequest.Builder request(String path) {
        String base = environment.get("TINSEL_SITE").orElse("https://adventofcode.com");
        try {
            return HttpRequest.newBuilder(URI.create(base.replaceFirst("/+$", "") + path));
        } catch (IllegalArgumentException e) {
            throw new UserError("TINSEL_SITE must be an http or https address, not " + base + ".");
        }
    }

    private record Reply(int status, byte[] body) {}

    /** The client's own time-out ends with the headers, so the deadline is kept here, over the body too. */
    private Reply exchange(HttpRequest request) throws IOException {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .connectTimeout(CONNECT_TIMEOUT)
                    .build();
        }
        CompletableFuture<Reply> reply = client.sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                .thenApplyAsync(response -> {
                    try (InputStream body = response.body()) {
                        return new Reply(response.statusCode(), InputLimit.read(body));
                    } catch (IOException e) {
                        throw new UncheckedIOException("the reply broke off", e);
                    }
                });
        try {
            return reply.get(TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            String reason = e.getCause() == null ? null : e.getCause().getMessage();
            throw new IOException(reason == null ? "the site cannot be reached" : reason, e);
        } catch (TimeoutException e) {
            throw new IOException("it timed out after " + TIMEOUT.toSeconds() + " s", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("it was interrupted", e);
        }
    }
}
