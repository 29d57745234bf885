#!/bin/sh
# Makes a whole lecture on game-tree search, as numbered PDF files in a folder.
#
#     sh examples/lecture.sh [en|fr] [FOLDER]
#
# Each part is one ordinary command, so copy this file and change what you like.
set -eu

lang=${1:-en}
folder=${2:-lecture}
trees=$(dirname "$0")
mkdir -p "$folder"

# Takes a file's name, its English title, its French title, and then the command's arguments.
part() {
    name=$1
    if [ "$lang" = fr ]; then title=$3; else title=$2; fi
    shift 3
    minimax-viz "$@" --lang "$lang" --pseudocode "$lang" --title "$title" --fit 16:9 \
        -o "$folder/$name.pdf"
}

part 01-opening "A game is a tree" "Un jeu est un arbre" \
    --game tictactoe --step 0

part 02-minimax "Minimax" "Minimax" \
    "$trees/textbook.tree" --frames levels

part 03-alpha-beta "Alpha-beta pruning" "L’élagage alpha-bêta" \
    "$trees/textbook.tree" -a alphabeta --frames key --code

part 04-worst-order "The worst moves first" "Les pires coups d’abord" \
    "$trees/three-by-three.tree" -a alphabeta --order worst --counts

part 05-best-order "The best moves first" "Les meilleurs coups d’abord" \
    "$trees/three-by-three.tree" -a alphabeta --order best --counts

part 06-depth-limit "A depth limit" "Une profondeur limite" \
    --game tictactoe --position XOX.O..X. --depth 2 --frames levels

part 07-estimates "A win outranks any estimate" "Une victoire bat toute estimation" \
    --game connect4 --position 445566 --depth 1

part 08-table "A transposition table" "Une table de transposition" \
    --game nim --position 1,2 --memo --frames key

part 09-deepening "Iterative deepening" "L’approfondissement itératif" \
    --game tictactoe --position XO.X..... -a alphabeta --deepen --depth 3 --order previous \
    --frames iterations

part 10-chance "Games of chance" "Les jeux de hasard" \
    -t "(max (chance 1/3: (min 10 12) 2/3: (min 4 -1)) (chance 6 -2) 2)" --frames levels

part 11-four-phases "Monte Carlo: four phases" "Monte-Carlo : quatre phases" \
    "$trees/three-by-three.tree" -a mcts --iterations 8 --phases

part 12-one-iteration "Monte Carlo: one iteration" "Monte-Carlo : une itération" \
    --game tictactoe --position XOX.O..X. -a mcts --iterations 8 --frames phases

part 13-monte-carlo "Monte Carlo: the move" "Monte-Carlo : le coup joué" \
    --game tictactoe --position XO.X..... -a mcts --iterations 500
