package dev.tinsel.api.internal.shortest;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The costs that a search has found, as a map that behaves like a {@link LinkedHashMap}. Filling one of those takes
 * about as long as the search did. So this reads the search's own tables, and copies them only when it is first changed
 * (copy on write).
 *
 * @param <S> the state
 */
final class CostMap<S> extends AbstractMap<S, Long> {
    private final FoundStates<S> found;
    private @Nullable Map<S, Long> copy;

    /** @param found the states of a search that has ended */
    CostMap(FoundStates<S> found) {
        this.found = found;
    }

    @Override
    public int size() {
        return copy != null ? copy.size() : found.size();
    }

    @Override
    public boolean containsKey(@Nullable Object state) {
        return copy != null ? copy.containsKey(state) : idOf(state) >= 0;
    }

    @Override
    public @Nullable Long get(@Nullable Object state) {
        if (copy != null) {
            return copy.get(state);
        }
        int id = idOf(state);
        return id < 0 ? null : found.cost(id);
    }

    @Override
    public @Nullable Long put(S state, Long cost) {
        return writable().put(state, cost);
    }

    @Override
    public @Nullable Long remove(@Nullable Object state) {
        return writable().remove(state);
    }

    @Override
    public void forEach(BiConsumer<? super S, ? super Long> action) {
        if (copy != null) {
            copy.forEach(action);
            return;
        }
        for (int id = 0; id < found.size(); id++) {
            action.accept(found.state(id), costOf(id));
        }
    }

    @Override
    public Set<Entry<S, Long>> entrySet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return CostMap.this.size();
            }

            @Override
            public boolean contains(@Nullable Object other) {
                return other instanceof Entry<?, ?> entry
                        && containsKey(entry.getKey())
                        && Objects.equals(get(entry.getKey()), entry.getValue());
            }

            @Override
            public Iterator<Entry<S, Long>> iterator() {
                return copy != null ? copy.entrySet().iterator() : new Entries();
            }

            @Override
            public Spliterator<Entry<S, Long>> spliterator() {
                return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
            }
        };
    }

    @Override
    public Collection<Long> values() {
        return new AbstractCollection<>() {
            @Override
            public int size() {
                return CostMap.this.size();
            }

            @Override
            public Iterator<Long> iterator() {
                return copy != null ? copy.values().iterator() : new Values();
            }

            @Override
            public Spliterator<Long> spliterator() {
                return Spliterators.spliterator(this, Spliterator.ORDERED);
            }
        };
    }

    @Override
    public Set<S> keySet() {
        return new Keys();
    }

    /** Returns the states as a set that can also be added to. The map is then of no further use. */
    Set<S> toStates() {
        return new Keys() {
            @Override
            public boolean add(S state) {
                return put(state, 0L) == null;
            }
        };
    }

    private int idOf(@Nullable Object state) {
        return state == null ? -1 : found.find(state);
    }

    private Long costOf(int id) {
        return copy != null ? copy.getOrDefault(found.state(id), found.cost(id)) : Long.valueOf(found.cost(id));
    }

    private Map<S, Long> writable() {
        if (copy == null) {
            copy = new LinkedHashMap<>(this);
        }
        return copy;
    }

    private class Keys extends AbstractSet<S> {
        @Override
        public int size() {
            return CostMap.this.size();
        }

        @Override
        public boolean contains(@Nullable Object state) {
            return containsKey(state);
        }

        @Override
        public boolean remove(@Nullable Object state) {
            return writable().keySet().remove(state);
        }

        @Override
        public Iterator<S> iterator() {
            return copy != null ? copy.keySet().iterator() : new States();
        }

        @Override
        public Spliterator<S> spliterator() {
            return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.DISTINCT);
        }
    }

    /** Runs through the ids. What is removed through it is removed from the copy. */
    private abstract class IdIterator<T> implements Iterator<T> {
        private final int end = found.size();
        private int nextId;
        private boolean canRemove;

        final int takeId() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            canRemove = true;
            return nextId++;
        }

        @Override
        public final boolean hasNext() {
            return nextId < end;
        }

        @Override
        public final void remove() {
            if (!canRemove) {
                throw new IllegalStateException("Call next before each remove");
            }
            canRemove = false;
            writable().remove(found.state(nextId - 1));
        }
    }

    private final class States extends IdIterator<S> {
        @Override
        public S next() {
            return found.state(takeId());
        }
    }

    private final class Values extends IdIterator<Long> {
        @Override
        public Long next() {
            return costOf(takeId());
        }
    }

    private final class Entries extends IdIterator<Entry<S, Long>> {
        @Override
        public Entry<S, Long> next() {
            int id = takeId();
            return new SimpleEntry<>(found.state(id), costOf(id)) {
                private static final long serialVersionUID = 1;

                @Override
                public Long setValue(Long cost) {
                    put(getKey(), cost);
                    return super.setValue(cost);
                }
            };
        }
    }
}
