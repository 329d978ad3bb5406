//! The words of permutations.

messages::phrases! {
    cut_used: "used", "用过";
    name: "Permutations", "全排列";
    used: "Mark what is used", "标记数组";
    used_rule:
        "Each position tries the items in sorted order. It cuts one that is in use, or equal to a free one before it.",
        "每个位置按从小到大的顺序试各个元素；已经用过的，或与前面某个未用元素相同的，都剪掉。";
    swap: "Swap into place", "交换法";
    swap_rule:
        "Each position swaps in the items from its own place onward, and swaps back afterwards. It cuts one that is equal to an item already tried there.",
        "每个位置依次与自己及后面的元素交换，回溯时再换回来；与这个位置试过的元素相同的，就剪掉。";
    with_repeats: "With repeats", "有重复元素";
    how_to_type(most):
        "Up to {most} items, with commas or spaces between them. A word such as aabc gives its letters, and a number such as 4 gives 1 to 4.",
        "最多 {most} 个元素，用逗号或空格隔开。也可以写一个单词（如 aabc），或一个数（如 4，表示 1 到 4）。";
    bad_label(label): "**“{label}” cannot be an item.** An item has at most five letters or digits.", "**“{label}”不能作为元素。**每个元素最多五个字母、数字或汉字。";
    task(count): "**Put the items in any order.** There are {count} ways.", "**把这些元素排成一列。**一共有 {count} 种排法。";
    slots_row: "Positions", "位置";
    items_row: "Items", "元素";
    used_row: "The items, sorted. A faded one is marked as used.", "排好序的元素，变淡的表示已标记为用过。";
    swap_row: "The array, as the swaps have left it", "经过交换后的数组";
    slot(number): "position {number}", "位置 {number}";
    put(item, slot): "put {item} in {slot}", "把 {item} 放到{slot}";
    in_use(item, slot): "**{item} is in use**, in {slot}.", "**{item} 已经用过，**在{slot}。";
    repeats(item, twin, slot):
        "**{item} is equal to {twin}**, which comes first for {slot}. It would give the same arrangements again.",
        "**{item} 与 {twin} 相同，**而{slot} 先试的是 {twin}。再试一次只会得到重复的排列。";
    is_free(item): "{item} is not in use.", "{item} 还没有用过。";
    first_of_its_kind(item): "{item} is not in use, and no equal item comes before it.", "{item} 还没有用过，前面也没有与它相同的元素可用。";
    left(items): "{items} to go.", "还剩 {items}。";
    ranked(line, rank, total): "{line} is number {rank} of {total} in dictionary order.", "{line} 在 {total} 个排列中按字典序排第 {rank}。";
    reason_in_use: "The item is in use", "这个元素已经用过";
    reason_repeat: "It is free, but an equal item comes first", "它没用过，但有相同的元素排在它前面";
    program_terms:
        "The input is the number of items, and then the items. Print an order on a line, with spaces between its items.",
        "输入是元素的个数，然后是各个元素。一个排列输出一行，元素之间用空格隔开。";
}
