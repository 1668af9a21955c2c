#include <bits/stdc++.h>
using namespace std;
int main() {
    string square;
    cin >> square;
    int count = 0;
    for (int r = 0; r < 8; r++)
        for (int c = 0; c < 8; c++) count += abs(r - (square[1] - '1')) * abs(c - (square[0] - 'a')) == 2;
    cout << count << '\n';
}
