//! The tree's words.

messages::phrases! {
    search_tree: "Search tree", "搜索树";
    fit: "Fit the tree", "显示整棵树";
    ghosts: "What pruning saved", "剪掉的部分";
    whole_key: "Nodes are numbered as they are visited. ✕ is a cut.", "结点按访问顺序编号，✕ 表示剪枝。";
    path_key: "The path so far. A triangle counts the nodes of a finished branch.", "只画当前路径。三角形里是已搜索完的分支的结点数。";
    overview_key: "Each dot is a node. Pick a place to zoom in.", "每个点是一个结点，点一下可以放大。";
    saved(all, leaves, nodes): "No pruning: **{all} nodes**, {leaves} of them leaves. With it: **{nodes}**.", "不剪枝有 **{all} 个结点**，其中 {leaves} 片叶子；剪枝后只有 **{nodes} 个**。";
    saved_so_far(all, leaves, nodes): "No pruning, up to here: **{all} nodes**, {leaves} of them leaves. With it: **{nodes}**.", "不剪枝时到这里有 **{all} 个结点**，其中 {leaves} 片叶子；剪枝后只有 **{nodes} 个**。";
    too_many_ghosts(most): "With no pruning it has over {most} nodes, too many to draw.", "不剪枝时超过 {most} 个结点，画不下。";

    cut_blocked: "wall", "障碍";
    cut_seen: "seen", "走过";
    cut_too_long: "long", "太长";
    cut_repeat: "same", "重复";
    cut_stuck: "stuck", "死路";

    root: "The root: nothing is chosen yet.", "根结点：还没有做任何选择。";
    folded(square, nodes, solutions): "{square} is explored, with {nodes} and {solutions} below it.", "{square} 已搜索完，下面有 {nodes}、{solutions}。";
    completes(square): "{square} completes a solution.", "选 {square} 就得到一个解。";
    on_the_path(square): "{square} is on the current path.", "{square} 在当前路径上。";
    not_yet(square): "{square} is not tried yet.", "{square} 还没有试到。";
    taken_back(square): "{square} was tried and taken back.", "{square} 试过，已经撤销。";
}
