// The textbook search for all paths, with the grids passed by reference.
// Reads a height, a width and rows of 0 and 1. Prints the CPU seconds of the search, then the paths.
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

using Grid = std::vector<std::vector<int>>;

const char MOVE[] = "DLRU";
const int DOWN[] = {1, 0, 0, -1};
const int RIGHT[] = {0, -1, 1, 0};

bool is_safe(int row, int column, const Grid& maze, const Grid& visited) {
    const int height = maze.size(), width = maze[0].size();
    return row >= 0 && row < height && column >= 0 && column < width
        && maze[row][column] && !visited[row][column];
}

void solve(int row, int column, const Grid& maze, Grid& visited, std::string& route,
           std::vector<std::string>& paths) {
    const int height = maze.size(), width = maze[0].size();
    if (row == height - 1 && column == width - 1) {
        paths.push_back(route);
        return;
    }
    visited[row][column] = 1;
    for (int move = 0; move < 4; move++) {
        if (is_safe(row + DOWN[move], column + RIGHT[move], maze, visited)) {
            route.push_back(MOVE[move]);
            solve(row + DOWN[move], column + RIGHT[move], maze, visited, route, paths);
            route.pop_back();
        }
    }
    visited[row][column] = 0;
}

int main() {
    std::ios::sync_with_stdio(false);
    int height, width;
    std::cin >> height >> width;
    Grid maze(height, std::vector<int>(width)), visited = maze;
    for (auto& row : maze) {
        for (int& cell : row) {
            char symbol;
            std::cin >> symbol;
            cell = symbol == '1';
        }
    }
    std::string route;
    std::vector<std::string> paths;
    const std::clock_t began = std::clock();
    if (maze[0][0]) solve(0, 0, maze, visited, route, paths);
    std::cout << double(std::clock() - began) / CLOCKS_PER_SEC << '\n';
    for (const auto& path : paths) std::cout << path << '\n';
}
