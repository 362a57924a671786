package dev.tinsel.runner.core.catalog;

import dev.tinsel.runner.core.host.PerRound;
import dev.tinsel.runner.support.base.Digest;
import dev.tinsel.runner.support.channel.Codec;
import dev.tinsel.runner.support.workspace.CacheFolder;
import dev.tinsel.runner.support.workspace.Environment;
import dev.tinsel.runner.support.workspace.Workspace;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.inject.Inject;

/** Remembers each origin's solutions from one run to the next, in the cache. Losing them costs only time. */
@PerRound
final class ListingCache {
    /** An origin's solutions, and a digest of the stamp that it had then. */
    record Listing(long stamp, List<ListedSolution> solutions) {}

    private final Codec codec = new Codec();
    private final CacheFolder folder;
    private final String fileName;
    private final Map<String, Listing> byOrigin = new HashMap<>();
    private boolean changed;

    @Inject
    ListingCache(Environment environment, Workspace workspace) {
        folder = new CacheFolder(environment.cache().resolve("days"));
        fileName = Long.toHexString(Digest.quick(workspace.root().toString())) + ".2";
        try (DataInputStream in = new DataInputStream(
                new ByteArrayInputStream(folder.read(fileName).orElse(new byte[0])))) {
            if (codec.read(in) instanceof Map<?, ?> stored) {
                stored.forEach((origin, listing) -> byOrigin.put((String) origin, (Listing) listing));
            }
        } catch (IOException | RuntimeException missingOrOfAnotherBuild) {
            byOrigin.clear();
        }
    }

    Optional<Listing> of(Origin origin) {
        return Optional.ofNullable(byOrigin.get(keyOf(origin)));
    }

    void put(Origin origin, Listing listing) {
        Listing old = byOrigin.put(keyOf(origin), listing);
        changed |= old == null || !Arrays.equals(bytesOf(old), bytesOf(listing));
    }

    void save() {
        if (changed) {
            changed = false;
            try {
                folder.write(fileName, bytesOf(byOrigin));
            } catch (IOException noCache) {
                // The next run looks at the origins again.
            }
        }
    }

    private static String keyOf(Origin origin) {
        return origin.file().isPresent() ? origin.file().get().toString() : origin.name();
    }

    private byte[] bytesOf(Object value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            codec.write(new DataOutputStream(bytes), value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
