// Calls a LeetCode method with n, and prints its result as JSON.
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

#define main submissions_own_main
#include "submission.cpp"
#undef main

namespace driver {
inline void print(long long number) { cout << number; }
inline void print(const string &text) { cout << '"' << text << '"'; }

template <class Item> void print(const vector<Item> &items) {
    cout << '[';
    for (size_t at = 0; at < items.size(); at++) {
        if (at > 0) cout << ',';
        print(items[at]);
    }
    cout << ']';
}
}  // namespace driver

int main() {
    int size = 0;
    cin >> size;
    unique_ptr<Solution> solution(new Solution());
    driver::print(solution->METHOD(size));
    cout << '\n';
}
