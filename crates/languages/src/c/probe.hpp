// What an instrumented solution calls. It includes no header, since any name that one brings in
// could clash with the solution's own. So values are told apart by what they can do.

#ifndef GRIDJUDGE_PROBE_HPP
#define GRIDJUDGE_PROBE_HPP

typedef int gj_depth;
extern int gj_edit;

bool gj_on(int site);
void gj_step();
void gj_hit(int statement);
bool gj_due(int look);

namespace gridjudge {

void text(const char *words);
void number(long long value);
// Writes the first of the names, and returns those after it.
const char *name(const char *names);
// How many items are shown of a list at this depth.
int most(gj_depth depth);

// Of the overloads that apply, that with the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};

template <class T> void show(const T &value, gj_depth depth);
// Lets `get<0>(tuple)` be read as a call, which then finds `std::get`.
template <int N> void get();

inline void items(gj_depth, const char *) {}

template <class T, class... Rest>
void items(gj_depth depth, const char *comma, const T &item, const Rest &...rest) {
    text(comma);
    gridjudge::show(item, depth + 1);
    gridjudge::items(depth, ",", rest...);
}

template <class... T> void fields(gj_depth depth, const T &...values) {
    text("[");
    gridjudge::items(depth, "", values...);
    text("]");
}

template <class Iterator> void range(Iterator at, Iterator end, gj_depth depth) {
    text("[");
    for (int index = 0; at != end && index < most(depth); ++at, ++index) {
        gridjudge::items(depth, index ? "," : "", *at);
    }
    text("]");
}

template <int Left, int... Indices> struct Tuple : Tuple<Left - 1, Left - 1, Indices...> {};

template <int... Indices> struct Tuple<0, Indices...> {
    template <class T> static void put(const T &tuple, gj_depth depth) {
        gridjudge::fields(depth, get<Indices>(tuple)...);
    }
};

template <class T> auto next(const T &queue, Rank<1>) -> decltype(queue.front()) { return queue.front(); }
template <class T> auto next(const T &stack, Rank<0>) -> decltype(stack.top()) { return stack.top(); }

template <class T, decltype(sizeof 0) N> void put(const T (&array)[N], gj_depth depth, Rank<7>) {
    gridjudge::range(array + 0, array + N, depth);
}

template <class T, class = typename T::mapped_type> void put(const T &map, gj_depth depth, Rank<7>) {
    text("{\"pairs\":");
    gridjudge::range(map.begin(), map.end(), depth);
    text("}");
}

template <class T> auto put(const T &list, gj_depth depth, Rank<6>) -> decltype(void(list.begin())) {
    gridjudge::range(list.begin(), list.end(), depth);
}

template <class T> auto put(const T &value, gj_depth, Rank<5>) -> decltype(void(static_cast<long long>(value))) {
    number(static_cast<long long>(value));
}

template <template <class...> class T, class... Parts>
auto put(const T<Parts...> &tuple, gj_depth depth, Rank<4>) -> decltype(void(get<0>(tuple))) {
    Tuple<sizeof...(Parts)>::put(tuple, depth);
}

template <class T, class = typename T::container_type> void put(T queue, gj_depth depth, Rank<3>) {
    text("[");
    for (int index = 0; !queue.empty() && index < most(depth); queue.pop(), ++index) {
        gridjudge::items(depth, index ? "," : "", gridjudge::next(queue, Rank<1>()));
    }
    text("]");
}

template <class T> auto put(const T &record, gj_depth depth, Rank<2>) -> decltype(gj_fields(record, depth)) {
    gj_fields(record, depth);
}

template <class T> void put(const T &, gj_depth, Rank<0>) { text("null"); }

template <class T> void show(const T &value, gj_depth depth) { gridjudge::put(value, depth, Rank<7>()); }

}  // namespace gridjudge

// The last value only closes the list.
inline void gj_look(const char *, int) {}

template <class T, class Next, class... Rest>
void gj_look(const char *names, const T &value, const Next &next, const Rest &...rest) {
    names = gridjudge::name(names);
    gridjudge::show(value, 0);
    gridjudge::text("\n");
    gj_look(names, next, rest...);
}

#endif
