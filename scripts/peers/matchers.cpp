// Usage: matchers LEMON|igraph|BTF BOARD [once]
// A worker for the benchmarks, as in crates/bench/src/jobs/worker.rs. Building the graph is not timed.
// With `once`, it just prints the most dominoes, so that it can be timed as a whole command.

#include <chrono>
#include <cstdio>
#include <fstream>
#include <functional>
#include <iostream>
#include <string>
#include <vector>

#include <igraph.h>
#include <lemon/matching.h>
#include <lemon/smart_graph.h>
#include <suitesparse/btf.h>

// Cells are numbered in reading order, and also within their colour.
struct Graph {
    std::vector<bool> black;
    std::vector<int> rank, blacks, starts{0}, neighbours;
    int whites = 0;
};

static Graph read(const char* path) {
    std::ifstream file(path);
    std::vector<std::vector<int>> id;
    Graph graph;
    for (std::string line; std::getline(file, line);) {
        id.emplace_back(line.size(), -1);
        for (size_t col = 0; col < line.size(); col++) {
            if (line[col] != '.') continue;
            bool black = (id.size() - 1 + col) % 2 == 0;
            id.back()[col] = graph.black.size();
            graph.rank.push_back(black ? graph.blacks.size() : graph.whites++);
            if (black) graph.blacks.push_back(graph.black.size());
            graph.black.push_back(black);
        }
    }
    for (size_t row = 0; row < id.size(); row++)
        for (size_t col = row % 2; col < id[row].size(); col += 2) {
            if (id[row][col] < 0) continue;
            for (auto [r, c] : {std::pair{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}})
                if (r < id.size() && c < id[r].size() && id[r][c] >= 0) graph.neighbours.push_back(id[r][c]);
            graph.starts.push_back(graph.neighbours.size());
        }
    return graph;
}

static void for_each_edge(const Graph& graph, std::function<void(int, int)> visit) {
    for (size_t i = 0; i < graph.blacks.size(); i++)
        for (int at = graph.starts[i]; at < graph.starts[i + 1]; at++) visit(graph.blacks[i], graph.neighbours[at]);
}

// Obeys the orders on standard input until there are no more. `solve` returns the number of pairs.
static void serve(bool once, std::function<long()> solve) {
    if (once) {
        std::printf("%ld\n", solve());
        return;
    }
    std::puts("ready");
    std::fflush(stdout);
    std::string order;
    for (double amount; std::cin >> order >> amount;) {
        bool is_trial = order == "trial";
        long pairs = 0, runs = is_trial ? 1 : amount;
        auto start = std::chrono::steady_clock::now();
        for (long run = 0; run < runs; run++) pairs = solve();
        double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        if (is_trial)
            std::printf("{\"seconds\": %.9f, \"verdict\": {\"answer\": \"%ld\"}}\n", seconds, pairs);
        else
            std::printf("%.9f\n", seconds);
        std::fflush(stdout);
    }
}

int main(int argc, char** argv) {
    if (argc < 3) return 2;
    bool once = argc > 3;
    std::string peer = argv[1];
    Graph graph = read(argv[2]);
    int cells = graph.black.size();
    if (peer == "LEMON") {
        lemon::SmartGraph g;
        for (int i = 0; i < cells; i++) g.addNode();
        for_each_edge(graph, [&](int a, int b) { g.addEdge(g.nodeFromId(a), g.nodeFromId(b)); });
        serve(once, [&] {
            lemon::MaxMatching<lemon::SmartGraph> matching(g);
            matching.run();
            return matching.matchingSize();
        });
    } else if (peer == "igraph") {
        igraph_t g;
        igraph_vector_int_t edges, mates;
        igraph_vector_bool_t types;
        igraph_vector_int_init(&edges, 0);
        igraph_vector_int_init(&mates, 0);
        igraph_vector_bool_init(&types, cells);
        for (int i = 0; i < cells; i++) VECTOR(types)[i] = !graph.black[i];
        for_each_edge(graph, [&](int a, int b) {
            igraph_vector_int_push_back(&edges, a);
            igraph_vector_int_push_back(&edges, b);
        });
        igraph_create(&g, &edges, cells, false);
        serve(once, [&] {
            igraph_integer_t size;
            igraph_maximum_bipartite_matching(&g, &types, &size, nullptr, &mates, nullptr, 0);
            return size;
        });
    } else {
        int columns = graph.blacks.size();
        std::vector<int> rows, mates(graph.whites), scratch(5 * size_t(columns));
        for (int cell : graph.neighbours) rows.push_back(graph.rank[cell]);
        double work;
        serve(once, [&] {
            return btf_maxtrans(graph.whites, columns, graph.starts.data(), rows.data(), 0, &work, mates.data(), scratch.data());
        });
    }
}
