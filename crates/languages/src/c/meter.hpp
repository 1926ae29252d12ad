// What a metered solution calls. The exchange file's layout is in probe/meter.rs. It includes no
// header, since any name that one brings in could clash with the solution's own.

#ifndef GRIDJUDGE_METER_HPP
#define GRIDJUDGE_METER_HPP

extern volatile long long *gj_slots;
void gj_map();

// A global's first value may be made by a function, before `main`.
static const int gj_is_mapped = (gj_map(), 1);

inline void gj_hit(int slot) {
    gj_slots[0] = slot;
    gj_slots[slot] = gj_slots[slot] + 1;
}

inline bool gj_due(int slot) { return gj_slots[slot] < 64 || gj_slots[slot] % 251 == 0; }

namespace gridjudge {

inline void put(long long slot, int kind, long long value) {
    gj_slots[slot + 1] = value;
    gj_slots[slot] = kind;
}

template <class T> int kind(const T &) { return 1; }
inline int kind(const bool &) { return 2; }

// Where one with `int` applies, it is taken before that with `long`.
template <class T> auto note(long long slot, const T &value, int) -> decltype(void(value % 2)) {
    put(slot, gridjudge::kind(value), value);
}

template <class T> auto note(long long slot, const T &list, int) -> decltype(void(list.size())) {
    put(slot, 3, list.size());
}

template <class T> void note(long long, const T &, long) {}

// The last value only closes the list.
inline void notes(long long, int) {}

template <class T, class Next, class... Rest>
void notes(long long slot, const T &value, const Next &next, const Rest &...rest) {
    gridjudge::note(slot, value, 0);
    gridjudge::notes(slot + 2, next, rest...);
}

}  // namespace gridjudge

template <class... T> void gj_look(const char *, const T &...values) {
    gridjudge::notes(gj_slots[0] + 1, values...);
}

#endif
