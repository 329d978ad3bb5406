N = 10
q = [0] * N
count = 0


def is_safe(row, col):
    for r in range(row):
        if q[r] == col or abs(q[r] - col) == row - r:
            return False
    return True


def place(row):
    global count
    if row == N:
        count += 1
        return
    for col in range(N):
        if is_safe(row, col):
            q[row] = col
            place(row + 1)


place(0)
print(f"n = {N}, total = {count}")
