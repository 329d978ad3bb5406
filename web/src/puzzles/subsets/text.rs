//! The words of subsets.

messages::phrases! {
    name: "Subsets", "子集和";
    binary: "Take or leave", "选或不选";
    binary_rule:
        "Each item in turn is taken, and then left. A branch is cut if its sum is over the target, or if all the later items could not bring it there.",
        "对每个数先试“选”，再试“不选”。和超过目标，或者后面的数全选上也不够，就剪枝。";
    start: "Loop from a start index", "从起始下标循环";
    start_rule:
        "Each call tries every later item as the next one to take. A branch is cut if its sum is over the target, or if all the later items could not bring it there.",
        "每层依次试后面的各个数，作为下一个要选的数。和超过目标，或者再往后的数全选上也不够，就剪枝。";
    sum_30: "Sum 30", "和为 30";
    sum_31: "Sum 31", "和为 31";
    all_subsets: "All subsets", "所有子集";
    how_to_type(most, largest):
        "Up to {most} whole numbers from 1 to {largest}, and the target on a line of its own. Leave it out for all subsets. A judge’s input works too: n and the target, then the numbers.",
        "最多 {most} 个 1 到 {largest} 的整数，目标值另起一行；不写目标值就是求所有子集。也可以直接粘贴 OJ 的输入：先是 n 和目标值，再是各个数。";
    summary(items, target): "{items}, target {target}", "{items}，目标 {target}";
    task(target): "**Take items that add up to {target}.**", "**选出几个数，使它们的和等于 {target}。**";
    any_subset(count): "**Take or leave each item.** That gives {count} subsets.", "**对每个数决定选还是不选。**一共有 {count} 个子集。";
    item(amount): "the {amount}", "数字 {amount}";
    take(amount): "take {amount}", "选 {amount}";
    leave(amount): "leave {amount}", "不选 {amount}";
    sum: "Sum ", "当前的和 ";
    target(target): "target {target}", "目标 {target}";
    rest(rest): "the items still open add up to {rest}", "还没决定的数加起来是 {rest}";
    too_much(choice, sum, target): "**{choice}: too much.** The sum would be {sum}, over the target {target}.", "**{choice}：超过目标。**和变成 {sum}，大于目标 {target}。";
    out_of_reach(choice, most, target):
        "**{choice}: can’t reach it.** With every later item the sum would be {most}, short of the target {target}.",
        "**{choice}：凑不够。**后面的数全选上也只有 {most}，小于目标 {target}。";
    no_target: "With no target, every choice is allowed.", "没有目标值，怎么选都可以。";
    within_both(sum, target, most): "The sum {sum} is not over {target}, and could still come to {most}.", "和是 {sum}，没有超过 {target}，而且最多还能到 {most}。";
    not_over(sum, target): "The sum {sum} is not over {target}.", "和是 {sum}，没有超过 {target}。";
    in_reach(most, target): "The sum could come to {most}, which is enough for {target}.", "和最多能到 {most}，不少于 {target}。";
    to_go(sum, more): "The sum is {sum}, with {more} to go.", "现在的和是 {sum}，还差 {more}。";
    sum_is(sum): "The sum is {sum}.", "现在的和是 {sum}。";
    so_far(subset): "So far: {subset}.", "已选 {subset}。";
    full_stop(words): "{words}.", "{words}。";
    program_terms:
        "The input is the number of items and the target, if there is one, and then the items. Print a subset’s items on a line.",
        "输入是元素的个数和目标和（如果有），然后是各个元素。一个子集输出一行。";
}
