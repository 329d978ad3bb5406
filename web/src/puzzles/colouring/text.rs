//! The words of graph colouring.

messages::phrases! {
    same_colour: "clash", "同色";
    name: "Colouring", "图着色";
    scan: "Vertices in order", "按顶点编号";
    scan_rule:
        "Each vertex, by its number, tries the colours from A on. A colour that a neighbour has is cut.",
        "按编号依次给顶点着色，颜色从 A 开始试；与某个相邻顶点同色就剪枝。";
    degree: "Most neighbours first", "度数大的优先";
    degree_rule:
        "The vertex with the most neighbours goes first, and the lower number in a tie. Each tries the colours from A on. A colour that a neighbour has is cut.",
        "相邻顶点多的先着色，一样多时编号小的优先；颜色从 A 开始试，与某个相邻顶点同色就剪枝。";
    square: "A square", "四边形";
    australia: "Australia’s states", "澳大利亚各州";
    petersen: "Petersen graph", "彼得森图";
    how_to_type(vertices, colours):
        "Edges such as 0-1, 1-2 or A-B, or an adjacency matrix, with m = 3 for the colours. Without a vertex 0 they count from 1. A judge’s input works too: the numbers of vertices, edges and colours, then the edges. Up to {vertices} vertices and {colours} colours.",
        "写出各条边（如 0-1, 1-2 或 A-B）或邻接矩阵，用 m = 3 指定颜色数。没有出现顶点 0 时按从 1 编号处理。也可以直接粘贴 OJ 的输入：顶点数、边数、颜色数，再是各条边。最多 {vertices} 个顶点、{colours} 种颜色。";
    own_edge(vertex): "**An edge joins vertex {vertex} to itself**, so no colouring could exist.", "**有一条边把顶点 {vertex} 连到了它自己，**这样不可能有着色方案。";
    half_edge(vertex): "**The last edge has only one end, {vertex}.** Each edge needs two.", "**最后一条边只有一个端点 {vertex}。**每条边需要两个端点。";
    one_way(a, b):
        "**The matrix is not symmetric:** row {a}, column {b} differs from row {b}, column {a}.",
        "**邻接矩阵不对称：**第 {a} 行第 {b} 列与第 {b} 行第 {a} 列不一样。";
    summary(vertices, colours): "{vertices}, {colours}", "{vertices}，{colours}";
    task(colours): "**Colour every vertex**, with {colours}. No edge may join two of one colour.", "**用 {colours}给所有顶点着色，**相邻顶点不能同色。";
    vertex(number): "vertex {number}", "顶点 {number}";
    colour(letter): "colour {letter}", "颜色 {letter}";
    give(vertex, colour): "give {vertex} {colour}", "给{vertex} 涂{colour}";
    clash(vertex, colour, other): "**{vertex} cannot have {colour}:** its neighbour, {other}, has it.", "**{vertex} 不能涂{colour}：**与它相邻的{other} 已经是这个颜色。";
    no_clash: "No neighbour has that colour.", "相邻的顶点都不是这个颜色。";
    left(vertices): "{vertices} to go.", "还剩 {vertices}。";
    coloured(letters): "The colours are {letters}, and no edge joins two that are the same.", "各顶点的颜色依次是 {letters}，相邻的都不同色。";
    reason(vertex): "Its neighbour, {vertex}, has that colour", "相邻的{vertex} 是这个颜色";
    comma: ", ", "，";
    no_colour: "no colour", "未着色";
    alone: "no neighbours", "没有相邻顶点";
    joined_to(vertices): "joined to {vertices}", "与 {vertices} 相邻";

    colour_mode: "Colour", "着色";
    draw_mode: "Draw the graph", "画图";
    how_to_draw:
        "Tap an empty spot to add a vertex. Tap two vertices to join or part them. To move one, tap it and then an empty spot, or use the arrow keys.",
        "点空白处添加顶点。先后点两个顶点，可以连边或删边。要移动顶点，先点它再点空白处，或者按方向键。";
    add_vertex: "Add", "添加";
    remove_vertex: "Remove", "删除";
    colours: "Number of colours", "颜色数";
    program_terms:
        "The input is the numbers of vertices, edges and colours, and then each edge’s two ends, from 1. Print a colouring on a line, as a number for each vertex.",
        "输入是顶点数、边数和颜色数，然后是每条边的两个端点（从 1 编号）。一种方案输出一行，依次是各顶点的颜色号。";
}
