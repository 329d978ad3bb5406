//! The words of the knapsack.

messages::phrases! {
    name: "Knapsack", "0-1 背包";
    fractional: "Fractional bound", "排序加贪心上界";
    fractional_rule:
        "The items go by value per weight, each taken and then left. Taking is cut if it does not fit. Leaving is cut if the bag, filled greedily with later items and a part of one, would not beat the best. That bound is rounded down.",
        "物品按单位重量价值从高到低排，每件先试“选”再试“不选”。装不下就剪掉“选”；用后面的物品贪心装满（最后一件可以只装一部分，结果向下取整）仍不超过当前最优值，就剪掉“不选”。";
    remaining: "Bound by the rest", "剩余价值上界";
    remaining_rule:
        "Each item in turn is taken, and then left. Taking is cut if it does not fit. Leaving is cut if all the later values together would not beat the best.",
        "每件物品先试“选”再试“不选”。装不下就剪掉“选”；后面的价值全加上仍不超过当前最优值，就剪掉“不选”。";
    plain: "Capacity only", "只用容量约束";
    plain_rule: "Each item in turn is taken, and then left. Only taking an item that does not fit is cut.", "每件物品先试“选”再试“不选”，只有装不下时才剪枝。";
    three: "3 items", "3 件物品";
    four: "4 items", "4 件物品";
    eight: "8 items", "8 件物品";
    how_to_type(most, largest):
        "Name the weights w, the values v and the capacity c. Up to {most} items, with whole numbers up to {largest}. A judge’s input works too: n and the capacity, then each item’s weight and value, in that order.",
        "用 w 表示重量，v 表示价值，c 表示容量。最多 {most} 件物品，都是不超过 {largest} 的整数。也可以直接粘贴 OJ 的输入：先是 n 和容量，再是每件物品的重量和价值（重量在前）。";
    lengths(weights, values): "**There are {weights} weights and {values} values.** Each item needs one of each.", "**有 {weights} 个重量，却有 {values} 个价值。**每件物品各需要一个。";
    no_capacity: "**The capacity is missing.** It is one number, as in c = 30.", "**缺少背包的容量。**请写一个数，例如 c = 30。";
    summary(items, capacity): "{items}, capacity {capacity}", "{items}，容量 {capacity}";
    task(capacity): "**Pack the most value** within a weight of {capacity}.", "**在总重量不超过 {capacity} 的前提下，装入价值最大的物品。**";
    item(number): "item {number}", "物品 {number}";
    take(item): "take {item}", "选{item}";
    leave(item): "leave {item}", "不选{item}";
    weight_short: "w ", "重 ";
    value_short: "v ", "值 ";
    weight: "Weight ", "重量 ";
    value: "Value ", "当前价值 ";
    bound: "Bound ", "上界 ";
    best: "Best so far ", "当前最优值 ";
    too_heavy(item, weight, capacity): "**{item} does not fit.** The weight would be {weight}, over the capacity {capacity}.", "**{item} 装不下。**总重量变成 {weight}，超过容量 {capacity}。";
    bounded(item, bound, best):
        "**Without {item} the bound is {bound}**, which does not beat the best so far, {best}.",
        "**不选{item} 时上界是 {bound}，**不超过当前最优值 {best}。";
    fits(weight, capacity): "The weight would be {weight}, within {capacity}.", "总重量会是 {weight}，不超过 {capacity}。";
    no_bound: "With no bound, leaving an item is always tried.", "没有限界函数，“不选”总是要试。";
    no_best_yet: "No load is finished yet, so the bound cannot cut this branch.", "还没有得到任何一个解，所以上界剪不掉这个分支。";
    promising(bound, best): "The bound is {bound}, so it may yet beat {best}.", "上界是 {bound}，还有希望超过 {best}。";
    load(weight, capacity, value): "The bag weighs {weight} of {capacity}, and is worth {value}.", "已装重量 {weight}（容量 {capacity}），价值 {value}。";
    is_best(value, weight): "It is worth {value} at a weight of {weight}, and no load is worth more.", "价值 {value}，重量 {weight}，没有更好的装法了。";
    reason_heavy: "The constraint: it does not fit", "约束函数：装不下";
    reason_bound: "The bound: it cannot beat the best", "限界函数：不可能超过当前最优值";
    program_terms:
        "The input is the number of items and the capacity, and then each item’s weight and value. Print the best value.",
        "输入是物品数和背包容量，然后是每件物品的重量和价值。请输出最大价值。";
}
